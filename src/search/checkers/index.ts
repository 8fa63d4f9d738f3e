import { legalMoves } from '../../engine/checkers/moves';
import { makeNotation } from '../../engine/checkers/notation';
import type { CheckersState, PathChoice } from '../../engine/checkers/types';
import type { BotLevel, CheckersAnalysis } from '../../games/search';
import type { Budget } from '../budget';
import { deepen, MAX_DEPTH } from './deepen';

interface Style {
  readonly depth: number;
  readonly timeMs: number;
  /** The most, in hundredths of a man, that chance adds to a move's score. */
  readonly whim: number;
}

// The times leave room to start a worker and save the move within 300 ms, or the expert's second.
const STYLES: Readonly<Record<BotLevel, Style>> = {
  easy: { depth: 1, timeMs: 150, whim: 200 },
  medium: { depth: 3, timeMs: 150, whim: 40 },
  hard: { depth: 7, timeMs: 150, whim: 12 },
  expert: { depth: MAX_DEPTH, timeMs: 800, whim: 2 },
};

export function choosePath(state: CheckersState, level: BotLevel, budget: Budget, random: () => number): PathChoice {
  const moves = legalMoves(state.placement, state.options.forcedCapture);
  if (moves.length === 1) return { path: moves[0].path };
  const { depth, timeMs, whim } = STYLES[level];
  const allowed: Budget = { ...budget, timeMs: Math.min(timeMs, budget.timeMs) };
  const { line } = deepen(state, allowed, depth, () => Math.floor(random() * (whim + 1)));
  return { path: line[0].path };
}

export function analyzeCheckers(state: CheckersState, budget: Budget): CheckersAnalysis {
  const { line, score, depth } = deepen(state, budget);
  return { type: 'checkers', best: { path: line[0].path }, score, depth, line: line.map(makeNotation) };
}
