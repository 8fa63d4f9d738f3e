/** The move numbers of a record, which show when moves have been lost. */
export class Numbering {
  isUsed = false;
  private last = { number: 1, ply: 0 };

  /** A number stands for two plies. One ply of slack lets it stand before either side's move, or before both. */
  fits(number: number, ply: number): boolean {
    return Math.abs(2 * (number - this.last.number) - (ply - this.last.ply)) <= 1;
  }

  isDue(ply: number): boolean {
    return this.isUsed && ply - this.last.ply >= 2;
  }

  note(number: number, ply: number): void {
    this.isUsed = true;
    this.last = { number, ply };
  }
}
