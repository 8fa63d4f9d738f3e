import type { Board } from './board';

const { imul, min } = Math;

export const LOWER_BOUND = 1;
export const UPPER_BOUND = 2;
export const EXACT = LOWER_BOUND | UPPER_BOUND;

// An entry packs, from the top: a signed score (15 bits), a move's index (8), a depth (7) and a bound (2). 0 is none.
export const makeEntry = (score: number, move: number, depth: number, bound: number): number =>
  (score << 17) | (move << 9) | (depth << 2) | bound;
export const scoreOf = (entry: number): number => entry >> 17;
export const moveOf = (entry: number): number => (entry >> 9) & 255;
export const depthOf = (entry: number): number => (entry >> 2) & 127;
export const boundOf = (entry: number): number => entry & 3;

/** A slot is a whole position and its entry, so no position is ever mistaken for another. */
const SLOT = 4;
const BUCKET = 2 * SLOT;
const MOST_BITS = 19;

/** What is known of positions already searched: 16 MB of buckets, each with the deepest entry and the latest. */
export class Table {
  private readonly cells = new Int32Array(BUCKET << MOST_BITS);
  private bits = MOST_BITS;

  /** Scores depend on a game's history and options, so each search starts afresh. A shallow one needs little room. */
  clear(depth: number): void {
    this.bits = min(MOST_BITS, 6 + depth);
    this.cells.fill(0, 0, BUCKET << this.bits);
  }

  get(board: Board): number {
    const deepest = this.bucketOf(board);
    if (this.holds(deepest, board)) return this.cells[deepest + 3];
    return this.holds(deepest + SLOT, board) ? this.cells[deepest + SLOT + 3] : 0;
  }

  set(board: Board, entry: number): void {
    const { cells } = this;
    const deepest = this.bucketOf(board);
    const replacesDeepest = depthOf(entry) >= depthOf(cells[deepest + 3]) || this.holds(deepest, board);
    const slot = replacesDeepest ? deepest : deepest + SLOT;
    cells[slot] = board.own;
    cells[slot + 1] = board.enemy;
    cells[slot + 2] = board.kings;
    cells[slot + 3] = entry;
  }

  private holds(slot: number, { own, enemy, kings }: Board): boolean {
    return this.cells[slot] === own && this.cells[slot + 1] === enemy && this.cells[slot + 2] === kings;
  }

  private bucketOf({ own, enemy, kings }: Board): number {
    return (mix(mix(mix(own) ^ enemy) ^ kings) >>> (32 - this.bits)) * BUCKET;
  }
}

const mix = (value: number): number => imul(value ^ (value >>> 15), 0x9e3779b1);
