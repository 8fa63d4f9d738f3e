import { legalMoves } from '../../engine/checkers/moves';
import { makeNotation } from '../../engine/checkers/notation';
import type { CheckersState, PathChoice } from '../../engine/checkers/types';
import type { BotLevel, CheckersAnalysis } from '../../games/ports/search';
import type { Budget } from '../budget';
import { count } from './board';
import { deepen, MAX_DEPTH } from './deepen';

interface Style {
  readonly depth: number;
  /** The most, in hundredths of a man, that chance adds to a move's score. */
  readonly whim: number;
}

interface Level {
  /** Leaves room to start a worker and save the move within 300 ms, or the expert's second. */
  readonly timeMs: number;
  readonly usual: Style;
  /** Cornering a king takes long, quiet plans: in its usual style a bot would wander until the game was drawn. */
  readonly ending: Style;
}

const LEVELS: Readonly<Record<BotLevel, Level>> = {
  easy: { timeMs: 100, usual: { depth: 1, whim: 200 }, ending: { depth: 2, whim: 20 } },
  medium: { timeMs: 100, usual: { depth: 3, whim: 40 }, ending: { depth: 6, whim: 4 } },
  hard: { timeMs: 100, usual: { depth: 7, whim: 12 }, ending: { depth: 14, whim: 1 } },
  expert: { timeMs: 750, usual: { depth: MAX_DEPTH, whim: 2 }, ending: { depth: MAX_DEPTH, whim: 1 } },
};

const ENDING_PIECES = 6;

export function choosePath(state: CheckersState, level: BotLevel, budget: Budget, random: () => number): PathChoice {
  const { placement, options } = state;
  const moves = legalMoves(placement, options.forcedCapture);
  if (moves.length === 1) return { path: moves[0].path };
  const { timeMs, usual, ending } = LEVELS[level];
  const { depth, whim } = count(placement.black | placement.white) <= ENDING_PIECES ? ending : usual;
  const allowed: Budget = { ...budget, timeMs: Math.min(timeMs, budget.timeMs) };
  const { line } = deepen(state, allowed, depth, () => Math.floor(random() * (whim + 1)));
  return { path: line[0].path };
}

export function analyzeCheckers(state: CheckersState, budget: Budget): CheckersAnalysis {
  const { line, score, depth } = deepen(state, budget);
  return { type: 'checkers', best: { path: line[0].path }, score, depth, line: line.map(makeNotation) };
}
