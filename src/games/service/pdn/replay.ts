import { fail, succeed, type Attempt } from '../../../engine/attempt';
import { explain, listAlternatives } from '../../../engine/checkers/explain';
import { applyMove, legalMoves } from '../../../engine/checkers/moves';
import { makeNotation, matchMoves } from '../../../engine/checkers/notation';
import type { CheckersMove, CheckersState, Placement } from '../../../engine/checkers/types';
import { explainOtherGame, quote, squaresOf } from './notation';
import type { Fault, WrittenMove } from './record';

/** Ambiguous captures multiply the readings; this bounds the work that one record can cause. */
const MAX_READINGS = 16;

/** One way to read the moves so far, linked backwards. */
interface Reading {
  readonly placement: Placement;
  readonly last: { readonly move: CheckersMove; readonly before: Reading } | null;
}

function movesOf(reading: Reading): CheckersMove[] {
  const moves: CheckersMove[] = [];
  for (let { last } = reading; last; last = last.before.last) moves.push(last.move);
  return moves.reverse();
}

function refuseAmbiguous(readings: readonly Reading[], written: readonly WrittenMove[]): Fault {
  const lines = readings.map(movesOf);
  const ply = lines[0].findIndex((move, index) => lines.some((other) => other[index] !== move));
  const candidates = listAlternatives([...new Set(lines.map((moves) => moves[ply]))]);
  const { text, line } = written[ply];
  return { line, detail: `${quote(text)} is ambiguous, and the moves after it do not settle it. Write ${candidates}.` };
}

function refuseIllegal(state: CheckersState, written: readonly WrittenMove[], ply: number): Fault {
  const { text, line } = written[ply];
  // A 10 by 10 game fails at once, though its first moves may use no square above 32.
  for (const move of ply === 0 ? written : []) {
    const detail = explainOtherGame(move.text);
    if (detail) return { line: move.line, detail };
  }
  const legal = legalMoves(state.placement, state.options.forcedCapture).map(makeNotation);
  const move = `The move ${quote(text)} (ply ${ply + 1}) is illegal.`;
  if (legal.length === 0) return { line, detail: `${move} The game is already over: there are no legal moves.` };
  const squares = squaresOf(text);
  const cause = squares.length > 0 ? explain(state, squares) : 'Write moves as 11-15, and prose in braces.';
  return { line, detail: `${move} ${explainOtherGame(text) ?? cause} The legal moves are ${legal.join(', ')}.` };
}

/** Follows every reading of the moves at once, and succeeds if exactly one of them reaches the end. */
export function replay(
  start: CheckersState,
  written: readonly WrittenMove[],
  maxReadings = MAX_READINGS,
): Attempt<{ moves: CheckersMove[]; placement: Placement }, Fault> {
  let readings: Reading[] = [{ placement: start.placement, last: null }];
  for (const [ply, { text }] of written.entries()) {
    const squares = squaresOf(text);
    const next: Reading[] = [];
    for (const before of readings) {
      for (const move of matchMoves(legalMoves(before.placement, start.options.forcedCapture), squares)) {
        next.push({ placement: applyMove(before.placement, move), last: { move, before } });
      }
    }
    if (next.length === 0) return fail(refuseIllegal({ ...start, placement: readings[0].placement }, written, ply));
    readings = next;
    if (readings.length > maxReadings) break;
  }
  if (readings.length > 1) return fail(refuseAmbiguous(readings, written));
  return succeed({ moves: movesOf(readings[0]), placement: readings[0].placement });
}
