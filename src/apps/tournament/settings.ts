import { createHash } from 'node:crypto';
import type { GameClock } from '../../client';
import type { Entrant } from './entrants';

export type TournamentType = 'connect-four' | 'checkers';

/** All that makes a tournament what it is. To go on with one, every one of these must be as it was. */
export interface Tournament {
  readonly name: string;
  readonly type: TournamentType;
  readonly entrants: readonly Entrant[];
  /** For each pair. */
  readonly games: number;
  readonly gauntlet?: string;
  /** In plies. */
  readonly openings: number;
  readonly seed: number;
  readonly clock: GameClock;
}

/** The settings as they are typed. */
export const describeSettings = ({ type, games, gauntlet, openings, seed, clock }: Tournament): string =>
  `${type} --games ${games} --openings ${openings} --seed ${seed} ` +
  `--clock ${clock.initialSeconds}+${clock.incrementSeconds}${gauntlet ? ` --gauntlet ${gauntlet}` : ''}`;

/** What the metadata of each game says of its tournament. Commands are hashed, since a game's players can read it. */
export const metadataOf = (tournament: Tournament): { settings: string; entrants: string } => ({
  settings: describeSettings(tournament),
  entrants: createHash('sha256').update(JSON.stringify(tournament.entrants)).digest('base64url'),
});
