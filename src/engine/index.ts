// The entry `turnhall/engine`: the rules for other programs, with no server.
import type { MoveError } from './attempt';
import type { GameOptions } from './options';
import { rollDie, type Random } from './random';
import { gameTypes, type Position as RuledPosition, type View } from './registry';
import type { GameTypeId, MoveInput, Result } from './rules';

export type { GameOptions, GameTypeId, MoveInput, Result };

type ViewOf<Type extends GameTypeId> = Extract<View, { readonly type: Type }>;

/** A `postMove` or `rollDice` body. */
export interface MoveBody extends MoveInput {
  /** Refuse unless this seat is to move. */
  readonly seat?: number;
}

/** An immutable position. Its fields mean what they do in the API's Game. */
export interface Position<Type extends GameTypeId = GameTypeId> {
  readonly type: Type;
  readonly options: ViewOf<Type>['options'];
  readonly board: ViewOf<Type>['board'];
  readonly ply: number;
  /** The seat to move, or null once the game is over. */
  readonly turn: number | null;
  /** Each can be given to `play` as it is. Empty in a game with dice, and once the game is over. */
  readonly legalMoves: ViewOf<Type>['legalMoves'];
  /** The notation of each of `legalMoves`, in the same order. */
  readonly legalNotations: readonly string[];
  readonly result: Result | null;
  /** Returns the next position, or throws a `RulesError`. A roll with no `value` is made here. */
  play(move?: MoveBody): Position<Type>;
}

/** A refusal, with the `code` and `detail` that the API would give. */
export class RulesError extends Error {
  override readonly name = 'RulesError';

  constructor(
    readonly code: MoveError['code'] | 'invalid-request' | 'unsupported-action' | 'game-finished' | 'not-your-turn',
    readonly detail: string,
    readonly legalMoves: readonly MoveInput[] = [],
  ) {
    super(detail);
  }
}

const random: Random = (bound) => Math.floor(Math.random() * bound);

/** Positions share parts of their boards, so a change to one would reach the others. */
function freeze<Value>(value: Value): Value {
  if (typeof value === 'object' && !Object.isFrozen(value)) Object.values(Object.freeze(value) ?? {}).forEach(freeze);
  return value;
}

function inputOf(position: RuledPosition, options: GameOptions, move: MoveBody): MoveInput {
  const { name, hasDice, moveField } = gameTypes[position.state.type];
  const fields = (['column', 'path', 'value', 'notation'] as const).filter((field) => move[field] !== undefined);
  const advice = `Give one field. ${name} takes "${moveField}", or the move as text in "notation".`;
  if (fields.length === 0 && hasDice && options.dice !== 'manual') {
    return { value: rollDie(options.seed, position.ply + 1, random) };
  }
  if (fields.length !== 1) throw new RulesError('invalid-request', advice);
  if (fields[0] !== moveField && fields[0] !== 'notation') throw new RulesError('unsupported-action', advice);
  return move;
}

function present(position: RuledPosition): Position {
  const { ply, turn, result } = position;
  const view = position.view();
  return freeze({
    ...view,
    ply,
    turn: result ? null : turn,
    legalMoves: result ? [] : view.legalMoves,
    legalNotations: result ? [] : position.legalNotations(),
    result,
    play(move: MoveBody = {}): Position {
      const input = inputOf(position, view.options, move);
      if (result) throw new RulesError('game-finished', 'The game is over.');
      if ((move.seat ?? turn) !== turn) throw new RulesError('not-your-turn', `Seat ${turn} is to move.`);
      const outcome = position.play(input);
      if (!outcome.ok) throw new RulesError(outcome.error.code, outcome.error.detail, view.legalMoves);
      return present(outcome.value.position);
    },
  });
}

/** The position at which a game begins. `options` are those of `createGame`; bad ones throw a `RulesError`. */
export function startPosition<Type extends GameTypeId>(
  type: Type,
  options?: GameOptions,
  playerCount?: number,
): Position<Type>;
export function startPosition(type: GameTypeId, options: GameOptions = {}, playerCount = 2): Position {
  if (!Object.hasOwn(gameTypes, type)) {
    throw new RulesError('invalid-request', `type: Must be one of ${Object.keys(gameTypes).join(', ')}.`);
  }
  const { name, minPlayers, maxPlayers, configure, open } = gameTypes[type];
  if (!Number.isInteger(playerCount) || playerCount < minPlayers || playerCount > maxPlayers) {
    throw new RulesError('invalid-request', `playerCount: ${name} is not for ${playerCount} players.`);
  }
  // The copy drops undefined options, and keeps the caller's own objects from being frozen.
  const settled = configure(JSON.parse(JSON.stringify(options)) as GameOptions, random);
  if (!settled.ok) throw new RulesError('invalid-request', `${settled.error.field}: ${settled.error.detail}`);
  return present(open(settled.value, playerCount));
}
