import type { Analysis, Board, Game, Move, MoveInput } from '../../../api';

/** What is on the board: the game as it is, or as it was at an earlier ply. */
export interface Scene {
  readonly ply: number;
  readonly board: Board;
  /** The move that led here. */
  readonly move: Move | null;
  /** The board before that move, if the player was just looking at it. Only then is the move animated. */
  readonly before: Board | null;
}

export interface BoardProps<Kind extends Board> extends Scene {
  readonly board: Kind;
  readonly game: Game;
  readonly canMove: boolean;
  readonly hint: Analysis | undefined;
  readonly onMove: (move: MoveInput) => void;
}
