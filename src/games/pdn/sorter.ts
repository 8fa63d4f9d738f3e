import { isOpeningMove, ONLY_ENGLISH, quote } from './notation';
import { PdnRecord } from './record';
import { UNFINISHED } from './results';
import type { Token } from './tokens';

const MOVES_IN_TITLE = 2;
const MID_GAME = 'A set-up in mid-game is not supported. Give the position in a FEN tag, before the first move.';
/** Digits, or the letters of a chess move. */
const START_OF_BAD_MOVE = /^(\d|[A-Z]?[a-h]?x?[a-h]$)/;

const isFirstNumber = (token: Token | undefined): boolean => token !== undefined && /^0*1 ?[.)]?$/.test(token.text);
const isSetUpTag = (name = ''): boolean => /^(FEN|setup)$/i.test(name);

/** Puts tokens into records. Files mark the end of a record in many ways or not at all, so this has to judge. */
export class Sorter {
  private record = new PdnRecord(0, 1);
  private readonly finished: PdnRecord[] = [];
  /** The kind of the last token; move numbers and marks do not count. */
  private last: Token['kind'] | undefined;
  /** A move number that has no move yet. */
  private number: Token | undefined;
  private hasNumbers = false;
  /** The file may open with a title, which is no record. It may mention a move or two among its words. */
  private isTitle = true;

  add(token: Token): void {
    if (token.kind === 'space' || (this.last !== 'word' && this.isMark(token))) return;
    if (token.kind !== 'move') this.dropNumber(token);
    if (token.kind === 'number') this.number = token;
    else if (token.kind === 'move') this.addMove(token);
    else if (token.kind === 'tag' || token.kind === 'broken-tag') this.addTag(token);
    else this.addText(token);
  }

  end(): void {
    this.dropNumber();
    this.finish();
  }

  /** The records that have ended since the last call. */
  take(): PdnRecord[] {
    return this.finished.splice(0);
  }

  private isMark({ kind, after }: Token): boolean {
    return kind === 'mark' || (kind === 'star' && after === 'nothing' && this.last === 'move');
  }

  /** A number that no move follows is the end of a sentence, or else stands before a move that cannot be read. */
  private dropNumber(next?: Token): void {
    const { number } = this;
    this.number = undefined;
    if (!number) return;
    if (this.last === 'word') return this.addProse(number);
    if (next?.kind === 'word' && START_OF_BAD_MOVE.test(next.text)) {
      this.record.refuse(next.line, `What follows ${quote(number.text)} is not a move such as 11-15. ${ONLY_ENGLISH}`);
    }
  }

  private addTag(token: Token): void {
    const { tag, line } = token;
    if (this.isMidGameSetUp(token)) this.record.refuse(line, MID_GAME);
    else if (this.tagBeginsRecord(token)) this.begin(token);
    if (tag) this.record.addTag(tag, line);
    else this.record.refuse(line, `Cannot read the tag ${quote(token.text)}. Write it as [Name "value"], on one line.`);
    this.isTitle = false;
    this.last = 'tag';
  }

  private get firstTag(): string | undefined {
    const [name] = this.record.tags.keys();
    return name;
  }

  private isMidGameSetUp({ tag, after }: Token): boolean {
    const isInPlay = !this.isTitle && this.record.moves.length > 0 && this.record.ending === undefined;
    return isInPlay && after !== 'empty-line' && isSetUpTag(tag?.name) && !isSetUpTag(this.firstTag);
  }

  private tagBeginsRecord({ tag, after }: Token): boolean {
    const { tags, moves, ending } = this.record;
    if (this.isTitle || this.last === 'open-comment' || ending !== undefined) return true;
    if (moves.length > 0) return this.last !== 'tag';
    // Problems may have nothing but tags.
    if (!tag || !tags.has(tag.name)) return false;
    return after === 'empty-line' || (tags.has('FEN') && tag.name === this.firstTag);
  }

  private addMove(token: Token): void {
    const { number } = this;
    if (this.isInAfterword(token)) {
      this.addProse(token);
      this.last = 'move';
      return;
    }
    if (this.moveBeginsRecord(token)) this.begin(number ?? token);
    if (number || this.last !== 'word' || this.record.moves.length >= MOVES_IN_TITLE) this.isTitle = false;
    this.record.ending = undefined;
    this.record.addMove(token.text, token.line);
    this.hasNumbers ||= number !== undefined;
    this.number = undefined;
    this.last = 'move';
  }

  /** As in `1-0 The match stood at 3-1`. A second move straight after it still begins a record. */
  private isInAfterword({ text }: Token): boolean {
    return this.hasResult && this.last === 'word' && !this.number && !isOpeningMove(text);
  }

  private get hasResult(): boolean {
    return (this.record.ending ?? UNFINISHED) !== UNFINISHED;
  }

  private moveBeginsRecord({ text, after }: Token): boolean {
    const { number } = this;
    const { tags, moves, ending } = this.record;
    if (this.hasResult) return true;
    if (ending === undefined) {
      // In a problem, White's first move and Black's reply may both be numbered 1.
      return isFirstNumber(number) && moves.length > (tags.has('FEN') ? 1 : 0) && isOpeningMove(text);
    }
    // A star also marks a forced move, and then the game goes on after it.
    if (number) return isFirstNumber(number);
    return after === 'empty-line' || (tags.size === 0 && !this.hasNumbers && isOpeningMove(text));
  }

  private addText(token: Token): void {
    const { record } = this;
    const { kind, text, line } = token;
    if ((kind === 'result' || kind === 'star') && !this.hasResult) this.addEnding(token);
    else if (kind === 'comment') record.addComment(text.slice(1, -1), line, false);
    else if (kind === 'note') record.addComment(text.replace(/^[%#;/]+/, ''), line, false);
    else if (kind === 'open-comment') this.refuseOpenComment(token);
    else if (kind === 'stray-brace') record.refuse(line, 'This } closes no comment. Add its {, or remove it.');
    else if (kind === 'set-up') this.refuseSetUp(token);
    else if (kind !== 'star') return this.addProse(token);
    this.last = kind;
  }

  private addEnding({ text }: Token): void {
    this.record.ending = text;
    if (this.record.moves.length > 0) this.isTitle = false;
  }

  private refuseOpenComment({ text, line }: Token): void {
    const [opener, closer] = text.startsWith('{') ? '{}' : '()';
    this.record.refuse(line, `The comment that opens here with ${opener} is unclosed. Add its ${closer}.`);
    // It may have swallowed a game.
    if (/\b\d\d?[-x]\d\d?\b/.test(text)) this.isTitle = false;
  }

  private refuseSetUp({ line }: Token): void {
    this.record.refuse(line, MID_GAME);
    this.isTitle = false;
  }

  private addProse({ text, line, after }: Token): void {
    this.record.addComment(text, line, this.last === 'word' && after === 'nothing');
    this.last = 'word';
  }

  private begin({ start, line }: Token): void {
    this.finish();
    this.record = new PdnRecord(start, line);
    this.hasNumbers = false;
    this.isTitle = false;
  }

  private finish(): void {
    if (!this.isTitle) this.finished.push(this.record);
  }
}
