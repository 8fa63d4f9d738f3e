import { isLateTag, isMidGameSetUp, isSetUp, moveLeavesRecord, ownsLateTags, tagLeavesRecord } from './boundaries';
import { Draft, MID_GAME } from './draft';
import { Passage } from './passage';
import { PdnRecord } from './record';
import type { Token } from './tokens';

/** Puts the tokens of a text into records. */
export class Sorter {
  /** The file may open with a title, which is no record. */
  private draft = new Draft(new PdnRecord(0, 1), new Passage());
  /** The record before a passage waits, because the passage is its comment if it is no game. */
  private waiting: PdnRecord | undefined;
  private readonly finished: PdnRecord[] = [];
  private readonly lateTags: Token[] = [];
  /** A move number that has no move yet. */
  private number: Token | undefined;

  constructor(private readonly source: string) {}

  add(token: Token): void {
    const { kind } = token;
    if (kind === 'space' || (kind === 'mark' && this.draft.last !== 'word')) return;
    if (kind !== 'move') this.dropNumber(token);
    if (!isLateTag(this.draft, this.lateTags, token)) this.placeLateTags(token);
    if (token.after === 'empty-line') this.draft.hasGap = true;

    if (kind === 'number') this.number = token;
    else if (kind === 'move') this.addMove(token);
    else if (kind === 'tag' || kind === 'broken-tag') this.addTag(token);
    else this.draft.addText(token);
  }

  end(): void {
    this.dropNumber();
    this.placeLateTags();
    this.finish(this.source.length);
    this.release();
  }

  /** The records that have ended since the last call. */
  take(): PdnRecord[] {
    return this.finished.splice(0);
  }

  private dropNumber(next?: Token): void {
    if (!this.number) return;
    const [word] = next?.kind === 'word' ? this.source.slice(next.start, next.start + 20).split(/\s/) : [''];
    this.draft.addLoneNumber(this.number, word);
    this.number = undefined;
  }

  private addMove(move: Token): void {
    const { number } = this;
    const isInProse = this.draft.isInProse(number ?? move);
    if (moveLeavesRecord(this.draft, move, number)) this.begin(number ?? move, new Passage());
    this.draft.addMove(move, number, isInProse);
    this.number = undefined;
  }

  private addTag(token: Token): void {
    if (this.lateTags.length === 0 && isMidGameSetUp(this.draft, token)) this.draft.record.refuse(token.line, MID_GAME);
    else if (isLateTag(this.draft, this.lateTags, token)) return void this.lateTags.push(token);
    else if (tagLeavesRecord(this.draft, token)) this.begin(token);
    this.draft.addTag(token);
  }

  private placeLateTags(next?: Token): void {
    if (this.lateTags.length === 0) return;
    const tags = this.lateTags.splice(0);
    const isOwner = ownsLateTags(this.draft, tags, next);
    const setUp = tags.find(isSetUp);
    if (!isOwner) this.begin(tags[0]);
    else if (setUp) this.draft.record.refuse(setUp.line, MID_GAME);
    for (const tag of tags) this.draft.addTag(tag);
    // They stand for the end of the moves, so the next tag does not join them.
    if (isOwner) this.draft.last = 'result';
  }

  private begin({ start, line }: Token, passage?: Passage): void {
    this.finish(start);
    if (!passage) this.release();
    this.draft = new Draft(new PdnRecord(start, line), passage);
  }

  private finish(end: number): void {
    const { start, line } = this.draft.record;
    if (!this.draft.isGame) return this.waiting?.addComment(this.source.slice(start, end), line, false);
    this.release();
    this.waiting = this.draft.finish();
  }

  private release(): void {
    if (this.waiting) this.finished.push(this.waiting);
    this.waiting = undefined;
  }
}
