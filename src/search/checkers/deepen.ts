import { applyMove, legalMoves } from '../../engine/checkers/moves';
import { checkers } from '../../engine/checkers/rules';
import type { CheckersMove, CheckersState } from '../../engine/checkers/types';
import type { Budget } from '../budget';
import { AlphaBeta, isDecided, WIN } from './alpha-beta';
import { Board } from './board';
import { MoveList } from './move-list';
import { moveOf, type Table } from './table';

export const MAX_DEPTH = 64;

export interface Finding {
  /** The best move, then the play expected after it. */
  readonly line: readonly CheckersMove[];
  readonly score: number;
  readonly depth: number;
  readonly nodes: number;
}

interface Candidate {
  readonly move: CheckersMove;
  readonly next: Board;
  readonly bonus: number;
}

let shared: AlphaBeta | undefined;

/**
 * Searches one ply deeper at a time, until the budget is spent or the result is known. The first ply is always finished.
 * `drawBonus` is called once for each move; what it gives is added to that move's score, unless the move wins or loses.
 */
export function deepen(
  state: CheckersState,
  budget: Budget,
  maxDepth = MAX_DEPTH,
  drawBonus = (): number => 0,
): Finding {
  const deadline = performance.now() + budget.timeMs;
  const search = (shared ??= new AlphaBeta());
  let candidates = legalMoves(state.placement, state.options.forcedCapture).map((move): Candidate => {
    const { placement, quiet } = checkers.play(state, move).state;
    return { move, next: Board.of(placement, quiet.length), bonus: drawBonus() };
  });
  let found = { line: [candidates[0].move], score: 0, depth: 0 };
  search.begin(state, maxDepth, () => found.depth > 0 && (budget.interrupted() || performance.now() >= deadline));

  // The end of the game is only trusted as the quickest, or slowest, once the search is as deep as the end is far.
  for (let depth = 1; depth <= maxDepth && !search.stopped && found.depth < WIN - Math.abs(found.score); depth++) {
    const { best, score } = searchRoot(search, candidates, depth);
    // The last best move goes first, so one that beats it is the better choice even if this depth was not finished.
    if (search.stopped && best === candidates[0]) break;
    found = { line: expectedLine(state, best.move, search.table, depth), score, depth };
    candidates = [best, ...candidates.filter((other) => other !== best)];
  }
  return { ...found, nodes: search.nodes };
}

function searchRoot(search: AlphaBeta, candidates: Candidate[], depth: number): { best: Candidate; score: number } {
  let leader = { best: candidates[0], score: search.scoreMove(candidates[0].next, depth, -WIN, WIN) };
  for (const rival of candidates.slice(1)) {
    const floor = isDecided(leader.score) ? leader.score : leader.score + leader.best.bonus - rival.bonus;
    if (search.stopped || search.scoreMove(rival.next, depth, floor, floor + 1) <= floor) continue;
    const score = search.scoreMove(rival.next, depth, floor, WIN);
    if (score > floor && !search.stopped) leader = { best: rival, score };
  }
  return leader;
}

const scratch = new MoveList();

/** Follows the table's moves, by the engine's rules. */
function expectedLine(before: CheckersState, move: CheckersMove, table: Table, plies: number): CheckersMove[] {
  const { state } = checkers.play(before, move);
  const board = Board.of(state.placement);
  const entry = table.get(board);
  if (plies === 1 || state.result || entry === 0) return [move];
  const next = new Board();
  scratch.generate(board, state.options.forcedCapture);
  scratch.play(moveOf(entry), board, next);
  const reply = legalMoves(state.placement, state.options.forcedCapture).find((legal) =>
    Board.of(applyMove(state.placement, legal)).equals(next),
  );
  return reply ? [move, ...expectedLine(state, reply, table, plies - 1)] : [move];
}
