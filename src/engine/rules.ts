import type { Attempt, FieldError, MoveError } from './attempt';
import type { GameOptions } from './options';
import type { Random } from './random';
import type { GameTypeId } from './registry';

export type { GameTypeId };

/**
 * The style of a text board. Default: `letters`. `grid` is another look for Connect Four; `compact` fits any game in 24
 * lines; `full` adds the rules, a key, the players, the moves so far and the legal moves.
 */
export type TextStyle = 'letters' | 'grid' | 'compact' | 'full';

export interface Result {
  /** The winning seat, or null for a draw. */
  readonly winner: number | null;
  /**
   * One of `four-in-a-row`, `stalemate`, `reached-100`, `no-moves`, `repetition`, `no-progress`, `move-limit`,
   * `resignation`, `agreement`, `timeout`, `recorded`, `adjudication` and `aborted`. Expect new ones.
   */
  readonly reason: string;
  /** What the operator said with an adjudication. */
  readonly note?: string;
}

/** A move as a player gives it: one of these fields. */
export interface MoveInput {
  readonly column?: number;
  readonly path?: readonly number[];
  readonly value?: number;
  readonly notation?: string;
}

export interface BaseState {
  readonly turn: number;
  readonly result: Result | null;
}

export interface Guide {
  /** Sentences, true of the game's own options. */
  readonly rules: readonly string[];
  /** What the symbols of the text board mean. */
  readonly key: string;
  /** What each seat plays with. */
  readonly pieces: readonly string[];
}

/** What can be known of a game type without a position. */
export interface GameTypeInfo {
  readonly type: GameTypeId;
  readonly name: string;
  readonly minPlayers: number;
  readonly maxPlayers: number;
  /** The field of a MoveInput that it reads besides `notation`, or `notation` if that is all. */
  readonly moveField: keyof MoveInput;
  /** Players roll a die and have no moves to choose. */
  readonly hasDice: boolean;
  /** Players may offer a draw or ask for a takeback. */
  readonly hasOffers: boolean;
  readonly optionNames: readonly (keyof GameOptions)[];
  readonly defaultOptions: GameOptions;
  readonly seatName: (seat: number) => string;
  readonly prompt: (name: string) => string;
  readonly splitMoves: (moves: string) => string[];
  /** Checks the options, and settles all that they leave to a default or to chance. */
  readonly configure: (given: GameOptions, random: Random) => Attempt<GameOptions, FieldError>;
}

/**
 * A game type: pure functions over immutable state. `Played` describes a move that was made, `View` is what a client
 * sees. Members are properties because TypeScript checks the parameters of methods loosely.
 */
export interface Rules<State extends BaseState, Move, Played, View> extends GameTypeInfo {
  /** Takes what `configure` returned. */
  readonly start: (options: GameOptions, seats: number) => State;
  /** Finds the input among the legal moves, or says why it is not there. */
  readonly read: (state: State, input: MoveInput) => Attempt<Move, MoveError>;
  readonly play: (state: State, move: Move) => { readonly state: State; readonly played: Played };
  /** Only for games that go on after a seat has left. */
  readonly leave?: (state: State, seat: number) => State;
  readonly view: (state: State) => View;
  /** The notation of each of the view's legal moves, in the same order. */
  readonly legalNotations: (state: State) => string[];
  /** What a reader needs to play from the text board alone. */
  readonly guide: (state: State) => Guide;
  readonly drawText: (state: State, names: readonly string[], style: TextStyle) => string[];
  readonly drawSvg: (state: State, names: readonly string[], message: string) => string;
}

export const opponentOf = (seat: number): number => 3 - seat;
