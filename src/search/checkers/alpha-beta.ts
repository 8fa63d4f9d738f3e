import { NO_PROGRESS_PLIES } from '../../engine/checkers/rules';
import type { CheckersState } from '../../engine/checkers/types';
import { Board, count } from './board';
import { evaluate } from './evaluate';
import { MoveList, ROUTES } from './move-list';
import { boundOf, depthOf, EXACT, LOWER_BOUND, makeEntry, moveOf, scoreOf, Table, UPPER_BOUND } from './table';

const { abs, max } = Math;

/** A win scores this, less the plies that it takes. */
export const WIN = 10_000;
export const isDecided = (score: number): boolean => abs(score) > WIN - 1000;

const MAX_PLY = 120;
const NODES_BETWEEN_CHECKS = 2048;
/** A lead beyond the window by this much is confirmed by a shallow search only. */
const SAFE_MARGIN = 45;
const TRIED = -(2 ** 30);
const FIRST = 2 ** 30 - 1;
const CAPTURE_RANK = 2 ** 24;

/** The table counts a win's plies from its own position; the search counts them from the root. */
const postpone = (score: number, plies: number): number =>
  isDecided(score) ? (score > 0 ? score - plies : score + plies) : score;

/** The working space of one ply. */
class Frame {
  readonly board = new Board();
  readonly moves = new MoveList();
  readonly ranks = new Int32Array(this.moves.routes.length);
}

/** A principal-variation search. A thread keeps one, for the sake of its table. */
export class AlphaBeta {
  nodes = 0;
  /** Once this is set, scores mean nothing. */
  stopped = false;
  readonly table = new Table();
  private readonly frames = Array.from({ length: MAX_PLY + 1 }, () => new Frame());
  /** How well each route has done, for each side. */
  private readonly merits = new Int32Array(2 * ROUTES);
  /** The game's positions since a capture or a man's move, then the board of each frame. */
  private line: readonly Board[] = [];
  private forcedCapture = true;
  private automaticDraws = true;
  private mustStop = (): boolean => false;

  begin({ placement, quiet, options }: CheckersState, maxDepth: number, mustStop: () => boolean): void {
    Object.assign(this.frames[0].board, Board.of(placement, quiet.length));
    this.line = [...quiet.map((earlier) => Board.of(earlier)), ...this.frames.map(({ board }) => board)];
    this.forcedCapture = options.forcedCapture;
    this.automaticDraws = options.automaticDraws;
    this.mustStop = mustStop;
    this.nodes = 0;
    this.stopped = false;
    this.table.clear(maxDepth);
    this.merits.fill(0);
  }

  /** The score, for the side to move at the root, of the move that leads to `next`. */
  scoreMove(next: Board, depth: number, alpha: number, beta: number): number {
    Object.assign(this.frames[1].board, next);
    return 0 - this.search(1, depth - 1, (0 - beta) | 0, (0 - alpha) | 0);
  }

  private search(ply: number, depth: number, alpha: number, beta: number): number {
    const { board, moves } = this.frames[ply];
    if (board.quiet >= 4 && this.isDrawn(ply)) return 0;
    // A piece that is attacked at the horizon gets one more ply to show whether it is lost.
    if (depth < 0 || ply === MAX_PLY || (depth === 0 && !board.isThreatened())) return this.settle(ply, alpha, beta);
    if (++this.nodes % NODES_BETWEEN_CHECKS === 0 && this.mustStop()) this.stopped = true;
    if (alpha >= WIN - ply) return alpha;

    const isScout = beta === alpha + 1;
    const entry = depth > 0 ? this.table.get(board) : 0;
    if (isScout && entry !== 0 && depthOf(entry) >= depth && !this.nearsNoProgress(board, depth)) {
      const known = postpone(scoreOf(entry), ply);
      if ((boundOf(entry) & (known >= beta ? LOWER_BOUND : UPPER_BOUND)) !== 0) return known;
    }

    moves.generate(board, this.forcedCapture);
    if (moves.length === 0) return ply - WIN;
    if (isScout && depth >= 3 && moves.captures[0] === 0 && this.isSafelyAhead(ply, depth, beta)) return beta;
    this.rankMoves(ply, entry === 0 ? -1 : moveOf(entry));
    return this.tryMoves(ply, depth, alpha, beta);
  }

  /**
   * The loop is kept apart and small. Node 20 can replace a running loop with compiled code, and then never compile the
   * function around it again, which halves the speed of a large one.
   */
  private tryMoves(ply: number, depth: number, alpha: number, beta: number): number {
    const { board, moves } = this.frames[ply];
    let best = -WIN;
    let bestMove = 0;
    for (let tried = 0; tried < moves.length && best < beta; tried++) {
      const move = this.pickMove(ply);
      const score = this.tryMove(ply, move, tried, depth, max(alpha, best), beta);
      if (this.stopped) return 0;
      if (score > best) {
        best = score;
        bestMove = move;
      }
    }
    const bound = best >= beta ? LOWER_BOUND : best > alpha ? EXACT : UPPER_BOUND;
    if (depth > 0) this.table.set(board, makeEntry(postpone(best, 0 - ply), bestMove, depth, bound));
    return best;
  }

  /** A move after the first is only asked whether it is better, and a late one at less depth. */
  private tryMove(ply: number, move: number, tried: number, depth: number, alpha: number, beta: number): number {
    const { board, moves } = this.frames[ply];
    const isCapturing = moves.captures[0] !== 0;
    // A capture that leaves no choice costs no depth, so combinations are seen to their end.
    const rest = isCapturing && moves.length === 1 ? depth : depth - 1;
    moves.play(move, board, this.frames[ply + 1].board);
    let score = alpha + 1;
    if (tried >= 2 && depth >= 3 && !isCapturing) {
      score = 0 - this.search(ply + 1, rest - (tried >= 5 && depth >= 6 ? 2 : 1), -1 - alpha, 0 - alpha);
    }
    if (tried > 0 && score > alpha) score = 0 - this.search(ply + 1, rest, -1 - alpha, 0 - alpha);
    if (tried === 0 || (score > alpha && score < beta)) score = 0 - this.search(ply + 1, rest, 0 - beta, 0 - alpha);
    if (!isCapturing) this.credit(ply, moves.routes[move], score >= beta ? depth : 0 - depth);
    return score;
  }

  /** Plays out the captures, since a position is only judged at rest. */
  private settle(ply: number, alpha: number, beta: number): number {
    if (++this.nodes % NODES_BETWEEN_CHECKS === 0 && this.mustStop()) this.stopped = true;
    const { board, moves } = this.frames[ply];
    if (ply === MAX_PLY) return evaluate(board, alpha, beta);
    const jumpers = board.jumpers();
    const mayRest = (jumpers === 0 || !this.forcedCapture) && board.canStep();
    let best = mayRest ? evaluate(board, alpha, beta) : ply - WIN;
    if (jumpers === 0 || best >= beta) return best;
    moves.generateCaptures(board, jumpers);
    for (let move = 0; move < moves.length && best < beta && !this.stopped; move++) {
      moves.play(move, board, this.frames[ply + 1].board);
      best = max(best, 0 - this.settle(ply + 1, 0 - beta, 0 - max(alpha, best)));
    }
    return best;
  }

  private isSafelyAhead(ply: number, depth: number, beta: number): boolean {
    const target = beta + SAFE_MARGIN;
    if (isDecided(beta) || evaluate(this.frames[ply].board, target - 1, target) < target) return false;
    return this.search(ply, (depth - 1) >> 1, target - 1, target) >= target;
  }

  private nearsNoProgress(board: Board, plies: number): boolean {
    return this.automaticDraws && board.quiet + plies >= NO_PROGRESS_PLIES;
  }

  /** A line that comes back to a position can do so again, so within the search once is as good as twice. */
  private isDrawn(ply: number): boolean {
    const { board } = this.frames[ply];
    if (this.nearsNoProgress(board, 0)) return board.canStep() || board.jumpers() !== 0;
    const root = this.frames[0].board.quiet;
    let occurrences = 1;
    for (let earlier = root + ply - 4; earlier >= root + ply - board.quiet; earlier -= 2) {
      if (board.equals(this.line[earlier]) && (earlier > root || ++occurrences === 3)) return true;
    }
    return false;
  }

  private rankMoves(ply: number, favourite: number): void {
    const { moves, ranks } = this.frames[ply];
    for (let move = 0; move < moves.length; move++) {
      const captured = moves.captures[move];
      ranks[move] =
        captured === 0 ? this.merits[(ply & 1) * ROUTES + moves.routes[move]] : count(captured) * CAPTURE_RANK;
    }
    if (favourite >= 0) ranks[favourite] = FIRST;
  }

  /** Most positions are settled by their first move, so sorting them all would be wasted. */
  private pickMove(ply: number): number {
    const { moves, ranks } = this.frames[ply];
    let best = 0;
    for (let move = 1; move < moves.length; move++) if (ranks[move] > ranks[best]) best = move;
    ranks[best] = TRIED;
    return best;
  }

  /** Older results fade, which also keeps a merit bounded. */
  private credit(ply: number, route: number, amount: number): void {
    const index = (ply & 1) * ROUTES + route;
    this.merits[index] += 64 * amount - ((this.merits[index] * abs(amount)) >> 8);
  }
}
