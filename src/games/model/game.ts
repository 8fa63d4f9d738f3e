import { gameTypes, type GameType, type Played, type Position } from '../../engine/registry';
import type { Result } from '../../engine/rules';
import type { Created, GameEvent, OfferKind, SeatOccupant } from './events';

export type GameStatus = 'waiting' | 'playing' | 'finished';

export interface Seat extends SeatOccupant {
  /** Counts from 1. */
  readonly seat: number;
  /** It resigned or ran out of time. */
  readonly left: boolean;
}

export interface Offer {
  readonly kind: OfferKind;
  /** Who made it. */
  readonly seat: number;
}

/** Moves are linked backwards, so that one more costs the same at any ply and versions share their past. */
export interface Step {
  readonly ply: number;
  readonly seat: number;
  readonly at: number;
  readonly played: Played;
  readonly comment: string | undefined;
  readonly before: Position;
  readonly previous: Step | null;
}

/** One version of a game: the fold of its events so far. */
export interface Game {
  readonly id: string;
  readonly version: number;
  readonly created: Created;
  /** The length of its metadata and comments together. */
  readonly textLength: number;
  readonly lastEvent: GameEvent;
  readonly seats: readonly Seat[];
  readonly position: Position;
  readonly lastStep: Step | null;
  readonly turnStartedAt: number;
  readonly offer: Offer | null;
  readonly result: Result | null;
  /** The version that finished it. */
  readonly finalVersion: number | null;
  readonly rematchId: string | null;
}

export const typeOf = (game: Game): GameType => gameTypes[game.created.type];

export const usesDice = (game: Game): boolean => typeOf(game).moveField === 'value';

export function statusOf({ result, seats }: Game): GameStatus {
  if (result) return 'finished';
  return seats.some(({ kind }) => kind === 'open') ? 'waiting' : 'playing';
}

/** Imported, and not played on since. Lists can leave these out, or one file would bury the games being played. */
export const isArchived = ({ created, version }: Game): boolean => created.imported === true && version === 1;

export const seatToMove = (game: Game): Seat | null =>
  statusOf(game) === 'playing' ? game.seats[game.position.turn - 1] : null;

export const isBotToMove = (game: Game): boolean => seatToMove(game)?.kind === 'bot';

export function deadlineOf(game: Game): number | null {
  const { turnSeconds } = game.created;
  return turnSeconds !== null && seatToMove(game)?.kind === 'human' ? game.turnStartedAt + 1000 * turnSeconds : null;
}

export const isOverdue = (game: Game, now: number): boolean => now >= (deadlineOf(game) ?? Infinity);

/** The moves that stand, oldest first. */
export function stepsOf(game: Game): Step[] {
  const steps: Step[] = [];
  for (let step = game.lastStep; step; step = step.previous) steps.push(step);
  return steps.reverse();
}

/** The latest move that passes the test. */
export function findStep(game: Game, test: (step: Step) => boolean): Step | null {
  let step = game.lastStep;
  while (step && !test(step)) step = step.previous;
  return step;
}
