import { isRenamed, keyLine, range } from '../drawing';
import { pieceOn, SEAT_NAMES, squareAt } from './squares';
import type { CheckersState, Placement } from './types';

const LINES = range(1, 8);

function drawSquare(placement: Placement, square: number): string {
  if (square === 0) return '   ';
  const piece = pieceOn(placement, square);
  const letter = piece ? (piece.king ? 'BW' : 'bw')[piece.seat - 1] : ' ';
  return letter + String(square).padStart(2);
}

export function drawText({ placement }: CheckersState, names: readonly string[]): string[] {
  return [
    ...LINES.map((row) => `|${LINES.map((column) => drawSquare(placement, squareAt(row, column))).join('|')}|`),
    ...(isRenamed(names, SEAT_NAMES) ? [keyLine(['b', 'w'], names)] : []),
  ];
}
