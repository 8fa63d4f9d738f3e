import type { BotLevel, ConnectFourAnalysis } from '../../games/ports/search';
import type { Budget } from '../budget';
import { analyze } from './analysis';
import { Book } from './book';
import { expertColumn, fallibleColumn } from './levels';
import { positionAfter } from './position';
import { Solver } from './solver';

let loaded: { readonly solver: Solver; readonly book: Book } | undefined;

/** A thread loads these when it first needs them, and then keeps the solver's table between searches. */
function load(): { readonly solver: Solver; readonly book: Book } {
  return (loaded ??= { solver: new Solver(), book: new Book() });
}

/** `columns` are the moves of an unfinished game. */
export function analyzeConnectFour(columns: readonly number[], budget: Budget): ConnectFourAnalysis {
  const { solver, book } = load();
  return analyze(solver, book, positionAfter(columns), budget);
}

/** `columns` are the moves of an unfinished game. Each level has its own time limit, which `budget` can only shorten. */
export function chooseColumn(
  columns: readonly number[],
  level: BotLevel,
  budget: Budget,
  random: () => number,
): number {
  const { solver, book } = load();
  const position = positionAfter(columns);
  return level === 'expert'
    ? expertColumn(solver, book, position, budget)
    : fallibleColumn(solver, position, level, budget, random);
}
