import { capturedSet, endOf } from './moves';
import type { CheckersMove } from './types';

export const makeNotation = ({ path, captured }: CheckersMove): string => path.join(captured.length > 0 ? 'x' : '-');

/** The squares that a move names, whichever separator it uses. */
export function parseNotation(notation: string): number[] | undefined {
  const squares = notation.trim().split(/\s*[-xX:]\s*|\s+/);
  return squares.every((square) => /^\d{1,3}$/.test(square)) ? squares.map(Number) : undefined;
}

/** Whether `squares` are the ends of `path`, with none, some or all of its landings between them. */
export function abbreviates(squares: readonly number[], path: readonly number[]): boolean {
  if (squares.length < 2 || squares[0] !== path[0] || endOf(squares) !== endOf(path)) return false;
  let matched = 1;
  for (const landing of path.slice(1, -1)) if (matched < squares.length - 1 && landing === squares[matched]) matched++;
  return matched === squares.length - 1;
}

/** The moves that `squares` could mean. More than one are returned only if their outcomes differ. */
export function matchMoves(moves: readonly CheckersMove[], squares: readonly number[]): CheckersMove[] {
  const fitting = moves.filter(({ path }) => abbreviates(squares, path));
  const exact = fitting.find(({ path }) => path.length === squares.length);
  if (exact) return [exact];
  return fitting.every((move) => capturedSet(move) === capturedSet(fitting[0])) ? fitting.slice(0, 1) : fitting;
}
