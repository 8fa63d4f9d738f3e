import { isOpeningMove, squaresOf } from './notation';

/** Prose may quote an opening, and a ballot has three moves. */
export const MOVES_IN_PROSE = 3;
const RUNS_IN_PROSE = 2;

export interface Setting {
  /** Words stand before the move on its line. */
  readonly isInProse: boolean;
  readonly isNumbered: boolean;
  readonly followsMove: boolean;
}

/** Text that no tag opens: a game if it is a run of moves, and otherwise a title, a heading or an afterword. */
export class Passage {
  /** A move has come that is neither the first nor another way to open. */
  hasReply = false;
  private first: { readonly line: number; readonly isInProse: boolean } | undefined;
  /** The line of the first move has no words. */
  private isBare = false;
  private isProven = false;
  private moves = 0;
  private runs = 0;

  get isGame(): boolean {
    if (this.isProven || this.isBare) return true;
    return this.hasReply && (!this.first?.isInProse || this.moves > MOVES_IN_PROSE || this.runs > RUNS_IN_PROSE);
  }

  prove(): void {
    this.isProven = true;
  }

  addMove(text: string, line: number, setting: Setting): void {
    if (setting.isNumbered && !(setting.isInProse && this.moves === 0)) this.prove();
    if (this.first) this.hasReply ||= !isOpeningMove(text);
    else this.isBare = !setting.isInProse && squaresOf(text).length > 0;
    this.first ??= { line, isInProse: setting.isInProse };
    this.moves++;
    if (!setting.followsMove) this.runs++;
  }

  addWord(line: number): void {
    if (line === this.first?.line) this.isBare = false;
  }
}
