export type Verdict = 'best' | 'good' | 'mistake' | 'blunder';

export interface ReviewedMove {
  readonly ply: number;
  readonly seat: number;
  readonly notation: string;
}

/** What was not reached in time is null. */
export interface Grade {
  /** For the mover, before the move, on the scale of analysis. */
  readonly bestScore: number | null;
  /** For the mover, after the move. It is never above `bestScore`. */
  readonly score: number | null;
  /** The notation of a move that has `bestScore`: the move itself, if its verdict is `best`. */
  readonly best: string | null;
  readonly verdict: Verdict | null;
}

export interface GradedMove extends ReviewedMove, Grade {}

/** How many of a seat's moves got each verdict. */
export interface SeatGrades {
  readonly seat: number;
  readonly best: number;
  readonly good: number;
  readonly mistakes: number;
  readonly blunders: number;
  /**
   * The share of its graded moves that were `best` or `good`, from 0 to 1; null if none was graded.
   * @isDouble
   */
  readonly accuracy: number | null;
}

export interface Grading {
  /** Whether every move was reached in time. */
  readonly complete: boolean;
  readonly moves: readonly GradedMove[];
  readonly players: readonly SeatGrades[];
}

export interface ConnectFourReview extends Grading {
  readonly type: 'connect-four';
}

export interface CheckersReview extends Grading {
  readonly type: 'checkers';
}

/** @isDouble */
export type Probability = number;

export interface ReviewedRoll extends ReviewedMove {
  /** Each seat's, after the roll; null if it was not reached in time. */
  readonly winProbabilities: readonly Probability[] | null;
}

export interface SeatLuck {
  readonly seat: number;
  /**
   * The sum of what its own rolls did to its probability of winning; null if one was not reached in time.
   * @isDouble
   */
  readonly luck: number | null;
}

export interface SnakesAndLaddersReview {
  readonly type: 'snakes-and-ladders';
  /** Whether every roll was reached in time. */
  readonly complete: boolean;
  readonly moves: readonly ReviewedRoll[];
  readonly players: readonly SeatLuck[];
}

export type Review = ConnectFourReview | SnakesAndLaddersReview | CheckersReview;
