import type { Player } from '../model/decisions/rights';

/** What games need of wherever players are kept. */
export interface Roster {
  /** Undefined from the moment that an erasure begins. */
  readonly find: (id: string) => Promise<Player | undefined>;
  /** Drops the name and the token, and marks the player. False if there is none, marked or not. */
  readonly beginErasure: (id: string) => Promise<boolean>;
  /** The ids of marked players. */
  readonly unfinishedErasures: (limit: number) => Promise<string[]>;
  /** Drops the player, whom no game names any more. */
  readonly finishErasure: (id: string) => Promise<void>;
}
