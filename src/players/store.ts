export interface Player {
  /** Public: others use it to invite this player. */
  readonly id: string;
  readonly name: string | null;
}

/** The port to wherever players are kept. It only ever sees the hash of a token. */
export interface PlayerStore {
  readonly add: (player: Player, tokenHash: Buffer) => Promise<void>;
  readonly has: (id: string) => Promise<boolean>;
  readonly findByToken: (tokenHash: Buffer) => Promise<Player | undefined>;
  /** False if no player has the old token any more. */
  readonly replaceToken: (oldHash: Buffer, newHash: Buffer) => Promise<boolean>;
}
