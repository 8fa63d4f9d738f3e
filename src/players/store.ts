export interface Player {
  /** Public: others use it to invite this player. */
  readonly id: string;
  readonly name: string | null;
}

/** The port to wherever players are kept. It only ever sees the hash of a token, and has no erased player. */
export interface PlayerStore {
  readonly add: (player: Player, tokenHash: Uint8Array) => Promise<void>;
  readonly find: (id: string) => Promise<Player | undefined>;
  readonly findByToken: (tokenHash: Uint8Array) => Promise<Player | undefined>;
  /** False if no player has the old token any more. */
  readonly replaceToken: (oldHash: Uint8Array, newHash: Uint8Array) => Promise<boolean>;
  /** False if there is no such player. */
  readonly setToken: (id: string, tokenHash: Uint8Array) => Promise<boolean>;
  /** False if there is no such player. */
  readonly rename: (id: string, name: string | null) => Promise<boolean>;
}
