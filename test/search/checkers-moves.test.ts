import { readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { applyMove, legalMoves } from '../../src/engine/checkers/moves';
import type { Placement } from '../../src/engine/checkers/types';
import { Board } from '../../src/search/checkers/board';
import { MoveList } from '../../src/search/checkers/move-list';
import { setUp, stateOf } from './states';

const DATA = process.env.TURNHALL_TEST_DATA;

const moves = new MoveList();

function successors(board: Board, forcedCapture = true): Board[] {
  moves.generate(board, forcedCapture);
  return Array.from({ length: moves.length }, (_, index) => {
    const next = new Board();
    moves.play(index, board, next);
    return next;
  });
}

const leaves = (board: Board, depth: number): number =>
  depth === 0 ? 1 : successors(board).reduce((sum, next) => sum + leaves(next, depth - 1), 0);

const boardOf = (fen?: string): Board => Board.of(stateOf('checkers', setUp('checkers', fen ? { fen } : {})).placement);

const placements = fc
  .record({ a: fc.integer(), b: fc.integer(), kings: fc.integer(), turn: fc.constantFrom(1, 2) })
  .map(({ a, b, kings, turn }): Placement => ({ black: a & ~b, white: b & ~a, kings: kings & (a ^ b), turn }));

const describeAll = (boards: Board[]): string[] =>
  boards.map(({ own, enemy, kings }) => `${own} ${enemy} ${kings}`).sort();

describe("the search's own move generator", () => {
  it('gives the published counts from the opening', () => {
    expect([1, 2, 3, 4, 5, 6].map((depth) => leaves(boardOf(), depth))).toEqual([7, 49, 302, 1469, 7361, 36768]);
  });

  it('reaches the same positions as the engine, with capture forced or not', () => {
    const agrees = fc.property(placements, fc.boolean(), (placement, forcedCapture) => {
      const expected = legalMoves(placement, forcedCapture).map((move) => Board.of(applyMove(placement, move)));
      expect(describeAll(successors(Board.of(placement), forcedCapture))).toEqual(describeAll(expected));
    });
    fc.assert(agrees, { seed: 1, numRuns: 2000 });
  });

  it('knows without listing moves who can step and who can capture', () => {
    const agrees = fc.property(placements, (placement) => {
      const canCapture = (turn: number): boolean =>
        legalMoves({ ...placement, turn }, true).some(({ captured }) => captured.length > 0);
      const board = Board.of(placement);
      expect(board.jumpers() !== 0).toBe(canCapture(placement.turn));
      expect(board.isThreatened()).toBe(canCapture(3 - placement.turn));
      expect(board.canStep()).toBe(legalMoves(placement, false).some(({ captured }) => captured.length === 0));
    });
    fc.assert(agrees, { seed: 2, numRuns: 1000 });
  });

  (DATA ? it : it.skip)('gives the counts of the tricky positions', () => {
    const lines = readFileSync(path.join(DATA ?? '', 'checkers/perft-positions.tsv'), 'utf8')
      .trim()
      .split('\n');
    expect(lines.length).toBeGreaterThan(1);
    for (const [name, fen, byPath] of lines.slice(1).map((line) => line.split('\t'))) {
      const expected = byPath
        .split(',')
        .map(Number)
        .filter((total) => total < 50_000);
      expect([name, expected.map((_, depth) => leaves(boardOf(fen), depth + 1))]).toEqual([name, expected]);
    }
  });
});
