import type { PositionToAnalyze } from '../games/service/analyst';

export interface Action {
  /**
   * Act for this seat alone. Default: the seat to move if it is yours, else your first seat.
   * @minimum 1
   */
  readonly seat?: number;
  /**
   * Refuse unless the game is at this version.
   * @minimum 1
   */
  readonly expectedVersion?: number;
}

/** Give exactly one of `column`, `path` and `notation`. */
export interface MoveRequest extends Action {
  /** Connect Four: 1 to 7. */
  readonly column?: number;
  /**
   * Checkers: the square to leave, then the squares to land on. The ends of a capture are enough if only one fits.
   * @maxItems 64
   */
  readonly path?: readonly number[];
  /** The move as text, such as "4", "11-15" or "9x18x27". */
  readonly notation?: string;
}

export interface RollRequest extends Action {
  /**
   * The face rolled. Only with manual dice, where it is required.
   * @minimum 1
   * @maximum 6
   */
  readonly value?: number;
}

export interface OfferRequest extends Action {
  /** True only accepts the standing offer; false declines or withdraws it. Left out, the call offers or accepts. */
  readonly accept?: boolean;
}

export interface JoinRequest {
  /**
   * Default: your invited seats, else the first open one.
   * @minimum 1
   */
  readonly seat?: number;
  /** Default: the name that the seat was given, else your player's. */
  readonly name?: string;
}

export interface NewPlayer {
  /** 1 to 80 characters of any script. */
  readonly name?: string;
}

export interface AnalysisRequest extends PositionToAnalyze {
  readonly timeMs?: SearchTime;
}

/**
 * The most milliseconds to search for. Default: 1,000.
 * @minimum 1
 * @maximum 30000
 */
export type SearchTime = number;

/**
 * The most seconds to wait. Default: 0.
 * @isDouble
 * @minimum 0
 * @maximum 50
 */
export type Wait = number;

/**
 * Holds the answer until no bot is to move, for at most this many seconds.
 * @isDouble
 * @minimum 0
 * @maximum 50
 */
export type WaitForBots = number;

/**
 * The last version that you have seen.
 * @minimum 0
 */
export type SeenVersion = number;

/**
 * Use the position after this many moves. Default: the latest.
 * @minimum 0
 */
export type Ply = number;

/**
 * The most games on a page. Default: 20.
 * @minimum 1
 * @maximum 100
 */
export type PageLimit = number;

/** The `nextCursor` of the page before. */
export type Cursor = string;

/** The game's id, from `createGame`. */
export type GameId = string;
