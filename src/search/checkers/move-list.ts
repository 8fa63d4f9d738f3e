import { FAR_ROW, highestBit, slantDown, slantUp, turnRound, type Board } from './board';

/** A board has 49 steps in all, and its captures run along four small grids; no position comes near this. */
const CAPACITY = 256;

/** How many values a route can take. */
export const ROUTES = 32 * 32;

/** Men use the first two. A jump goes on with the other one of its pair. */
const DIRECTIONS = [(set: number): number => set << 4, slantDown, (set: number): number => set >>> 4, slantUp];
/** At 4 * square + direction, the next square as a set: empty at the edge. */
const NEIGHBOURS = Int32Array.from({ length: 32 * 4 }, (_, index) => DIRECTIONS[index & 3](1 << (index >> 2)));

/** The moves of one position. Like the engine, it lists two paths with one outcome as two moves. */
export class MoveList {
  length = 0;
  /** For each move, 32 * the square left + the square reached. */
  readonly routes = new Int32Array(CAPACITY);
  /** For each move, the set of pieces that it takes. */
  readonly captures = new Int32Array(CAPACITY);

  generate(board: Board, forcedCapture: boolean): void {
    this.generateCaptures(board, board.jumpers());
    if (this.length === 0 || !forcedCapture) this.addSteps(board);
  }

  generateCaptures({ own, enemy, kings }: Board, jumpers: number): void {
    this.length = 0;
    while (jumpers !== 0) {
      const from = highestBit(jumpers);
      const piece = 1 << from;
      jumpers ^= piece;
      this.addJumps(from, from, (kings & piece) === 0 ? 2 : 4, enemy, ~(own | enemy) | piece, 0);
    }
  }

  /** Writes the position after a move into `next`, turned round for the other side. */
  play(index: number, board: Board, next: Board): void {
    const from = 1 << (this.routes[index] >> 5);
    const to = 1 << (this.routes[index] & 31);
    const captured = this.captures[index];
    const isKing = (board.kings & from) !== 0;
    next.own = turnRound(board.enemy ^ captured);
    next.enemy = turnRound(board.own ^ from ^ to);
    next.kings = turnRound((board.kings & ~captured) ^ (isKing ? from ^ to : to & FAR_ROW));
    next.quiet = isKing && captured === 0 ? board.quiet + 1 : 0;
  }

  private addSteps({ own, enemy, kings }: Board): void {
    const empty = ~(own | enemy);
    this.addStepsTowards(0, own & (empty >>> 4));
    this.addStepsTowards(1, own & slantUp(empty));
    if ((own & kings) === 0) return;
    this.addStepsTowards(2, own & kings & (empty << 4));
    this.addStepsTowards(3, own & kings & slantDown(empty));
  }

  private addStepsTowards(direction: number, movers: number): void {
    while (movers !== 0) {
      const from = highestBit(movers);
      movers ^= 1 << from;
      this.add(from, highestBit(NEIGHBOURS[4 * from + direction]), 0);
    }
  }

  private addJumps(from: number, at: number, directions: number, prey: number, empty: number, captured: number): void {
    const found = this.length;
    for (let direction = 0; direction < directions; direction++) {
      const jumped = NEIGHBOURS[4 * at + direction] & prey;
      if (jumped === 0) continue;
      const landing = NEIGHBOURS[4 * highestBit(jumped) + (direction ^ 1)] & empty;
      if (landing !== 0) this.addJumps(from, highestBit(landing), directions, prey ^ jumped, empty, captured | jumped);
    }
    if (this.length === found) this.add(from, at, captured);
  }

  private add(from: number, to: number, captured: number): void {
    this.routes[this.length] = 32 * from + to;
    this.captures[this.length++] = captured;
  }
}
