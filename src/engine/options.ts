/** A ladder or a snake. */
export interface Jump {
  /** The ladder's foot or the snake's head. */
  readonly from: number;
  readonly to: number;
}

export type Layout = 'random' | 'classic' | 'custom';
export type Finish = 'bounce' | 'stay' | 'overshoot';
export type Dice = 'server' | 'manual';

/** The options of every game type. One that belongs to another game type is refused. */
export interface GameOptions {
  /** Snakes and Ladders. Default: `random`, or `custom` when `ladders` or `snakes` is given. */
  readonly layout?: Layout;
  /**
   * Snakes and Ladders: the ladders of a custom layout.
   * @maxItems 100
   */
  readonly ladders?: readonly Jump[];
  /**
   * Snakes and Ladders: the snakes of a custom layout.
   * @maxItems 100
   */
  readonly snakes?: readonly Jump[];
  /**
   * Snakes and Ladders: where tokens begin; 0 is off the board. Default: 1, or 0 with `classic`.
   * @minimum 0
   * @maximum 1
   */
  readonly start?: number;
  /** Snakes and Ladders: what a roll past 100 does. Default: `bounce`. */
  readonly finish?: Finish;
  /** Snakes and Ladders: a third six in a row sends the token back to the start. Default: true. */
  readonly threeSixes?: boolean;
  /** Snakes and Ladders: a six that is played keeps the turn. Default: false. */
  readonly extraRollOnSix?: boolean;
  /** Snakes and Ladders: with `manual`, each roll gives its `value`. Default: `server`. */
  readonly dice?: Dice;
  /**
   * Snakes and Ladders: fixes the random layout and the rolls, which makes them predictable.
   * @minimum 0
   * @maximum 2147483647
   */
  readonly seed?: number;
  /**
   * Checkers: the starting position, as a PDN FEN. Default: the opening.
   * @maxLength 500
   */
  readonly fen?: string;
  /** Checkers: a capture is compulsory. Default: true. */
  readonly forcedCapture?: boolean;
  /** Checkers: repetition and lack of progress end the game in a draw. Default: true. */
  readonly automaticDraws?: boolean;
}
