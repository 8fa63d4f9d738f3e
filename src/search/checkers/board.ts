import { BLACK } from '../../engine/checkers/squares';
import type { Placement } from '../../engine/checkers/types';

// The search turns the board round after each move, so the side to move always goes down and no code needs a colour.
// A set of squares is a signed 32-bit integer with these bits:
//
//    .  0  .  1  .  2  .  3
//    4  .  5  .  6  .  7  .
//             ...
//    . 24  . 25  . 26  . 27
//   28  . 29  . 30  . 31  .

// Looking up a global is many times slower inside a `vm` context, such as a test runner's.
const { clz32, imul } = Math;

export const FAR_ROW = 0xf0000000 | 0;

const ODD_ROWS_OFF_EDGE = 0x07070707;
const EVEN_ROWS_OFF_EDGE = 0xe0e0e0e0 | 0;

// Every square has a neighbour 4 bits away in each of the next rows. The other, if any, is 3 or 5 bits away.

export function slantDown(set: number): number {
  return ((set & ODD_ROWS_OFF_EDGE) << 5) | ((set & EVEN_ROWS_OFF_EDGE) << 3);
}

export function slantUp(set: number): number {
  return ((set & ODD_ROWS_OFF_EDGE) >>> 3) | ((set & EVEN_ROWS_OFF_EDGE) >>> 5);
}

export function below(set: number): number {
  return (set << 4) | slantDown(set);
}

export function above(set: number): number {
  return (set >>> 4) | slantUp(set);
}

export function highestBit(set: number): number {
  return 31 - clz32(set);
}

export function count(set: number): number {
  const pairs = (set - ((set >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The same squares, seen from the other side: the bits in reverse. */
export function turnRound(set: number): number {
  set = ((set >>> 1) & 0x55555555) | ((set & 0x55555555) << 1);
  set = ((set >>> 2) & 0x33333333) | ((set & 0x33333333) << 2);
  set = ((set >>> 4) & 0x0f0f0f0f) | ((set & 0x0f0f0f0f) << 4);
  return (set >>> 24) | ((set >>> 8) & 0xff00) | ((set & 0xff00) << 8) | (set << 24);
}

/** Mutable: a search has one for each ply, and allocates nothing as it goes. */
export class Board {
  /** The pieces of the side to move. */
  own = 0;
  enemy = 0;
  kings = 0;
  /** The plies since a capture or a man's move. */
  quiet = 0;

  static of({ black, white, kings, turn }: Placement, quiet = 0): Board {
    const [own, enemy, seenKings] = turn === BLACK ? [black, white, kings] : [white, black, kings].map(turnRound);
    return Object.assign(new Board(), { own, enemy, kings: seenKings, quiet });
  }

  equals(other: Board): boolean {
    return this.own === other.own && this.enemy === other.enemy && this.kings === other.kings;
  }

  /** The pieces of the side to move that can capture. */
  jumpers(): number {
    const { own, enemy } = this;
    const empty = ~(own | enemy);
    const forwards = own & jumpsDown(enemy, empty);
    return (own & this.kings) === 0 ? forwards : forwards | (own & this.kings & jumpsUp(enemy, empty));
  }

  /** Whether the other side could capture if it were to move. */
  isThreatened(): boolean {
    const { own, enemy } = this;
    const empty = ~(own | enemy);
    const enemyKings = enemy & this.kings;
    return (enemy & jumpsUp(own, empty)) !== 0 || (enemyKings !== 0 && (enemyKings & jumpsDown(own, empty)) !== 0);
  }

  canStep(): boolean {
    return ((below(this.own) | above(this.own & this.kings)) & ~(this.own | this.enemy)) !== 0;
  }
}

/** The squares from which a piece could jump down the board, over one of `prey`. A diagonal alternates the two shifts. */
const jumpsDown = (prey: number, empty: number): number =>
  slantUp((empty >>> 4) & prey) | ((slantUp(empty) & prey) >>> 4);

const jumpsUp = (prey: number, empty: number): number =>
  slantDown((empty << 4) & prey) | ((slantDown(empty) & prey) << 4);
