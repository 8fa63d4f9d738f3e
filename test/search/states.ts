import type { GameOptions } from '../../src/engine/options';
import { seededRandom } from '../../src/engine/random';
import { gameTypes, type GameState, type Position } from '../../src/engine/registry';
import type { GameTypeId, MoveInput } from '../../src/engine/rules';
import type { Budget } from '../../src/search/budget';

export const IS_LONG = process.env.TURNHALL_LONG_TESTS === '1';

export const UNLIMITED: Budget = { timeMs: Infinity, interrupted: () => false };

/** Ends after so many polls, so that the machine's speed does not matter. */
export const polls = (left: number): Budget => ({ timeMs: Infinity, interrupted: () => left-- <= 0 });

export function fractions(seed: number): () => number {
  const random = seededRandom(seed);
  return () => random(2 ** 32) / 2 ** 32;
}

export function after(position: Position, move: MoveInput): Position {
  const played = position.play(move);
  if (!played.ok) throw new Error(played.error.detail);
  return played.value.position;
}

export function setUp(type: GameTypeId, given: GameOptions = {}, moves = '', seats = 2): Position {
  const { configure, open, splitMoves } = gameTypes[type];
  const options = configure(given, seededRandom(1));
  if (!options.ok) throw new Error(options.error.detail);
  return splitMoves(moves).reduce((position, notation) => after(position, { notation }), open(options.value, seats));
}

type StateOf<Type> = Extract<GameState, { type: Type }>;

export const stateOf = <Type extends GameTypeId>(_type: Type, { state }: Position): StateOf<Type> =>
  state as StateOf<Type>;
