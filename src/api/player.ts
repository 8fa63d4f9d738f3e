import type { Player } from '../players/store';

export interface Tally {
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
}

export interface PlayerProfile extends Player {
  /**
   * By game type: finished games against another player. It leaves out aborted and imported games, and those that a
   * player made with `moves`, a `fen`, a `seed` or manual dice.
   */
  readonly record: { [type: string]: Tally };
}
