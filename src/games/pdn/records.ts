import { isOpeningMove, ONLY_ENGLISH, quote } from './notation';
import { PdnRecord } from './record';
import { UNFINISHED } from './results';
import { tokensOf, type Token } from './tokens';

const TOKENS_PER_PAUSE = 2000;
const MID_GAME = 'A set-up in mid-game is not supported. Give the position in a FEN tag, before the first move.';

const isFirstNumber = (token: Token | undefined): boolean => token !== undefined && /^0*1 ?[.)]?$/.test(token.text);
const isSetUpTag = (name = ''): boolean => /^(FEN|setup)$/i.test(name);

/** Puts tokens into records. Files mark the end of a record in many ways or not at all, so this has to judge. */
class Sorter {
  private record = new PdnRecord(0, 1);
  private readonly finished: PdnRecord[] = [];
  /** The kind of the last token; move numbers and marks do not count. */
  private last: Token['kind'] | undefined;
  /** A move number that has no move yet. */
  private number: Token | undefined;
  private hasNumbers = false;
  /** The file may open with a title, which can mention a move but does not play two in a row. */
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
    if (next?.kind === 'word' && /^(\d|[A-Z]?[a-h]?x?[a-h]$)/.test(next.text)) {
      this.record.refuse(next.line, `What follows ${quote(number.text)} is not a move such as 11-15. ${ONLY_ENGLISH}`);
    }
  }

  private addTag(token: Token): void {
    const { tag, line } = token;
    if (this.isMidGameSetUp(token)) this.record.refuse(line, MID_GAME);
    else if (this.tagBeginsRecord(token)) this.begin(token);
    if (tag) this.record.addTag(tag, line);
    else
      this.record.refuse(line, `The tag ${quote(token.text)} is not closed. Write it on one line, as [Event "Name"].`);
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
    const isOpening = (): boolean => isOpeningMove(token.text);
    if (this.record.ending !== undefined && this.last === 'word' && !number && !isOpening())
      return this.addProse(token);

    if (this.moveBeginsRecord(token, isOpening)) this.begin(number ?? token);
    if (number || this.last !== 'word') this.isTitle = false;
    this.record.ending = undefined;
    this.record.addMove(token.text, token.line);
    this.hasNumbers ||= number !== undefined;
    this.number = undefined;
    this.last = 'move';
  }

  private moveBeginsRecord(token: Token, isOpening: () => boolean): boolean {
    const { number } = this;
    const { tags, moves, ending } = this.record;
    const isApart = (number ?? token).after === 'empty-line';
    if (ending === undefined) return isFirstNumber(number) && moves.length > (isApart ? 0 : 1) && isOpening();
    if (ending !== UNFINISHED) return true;
    // A star also marks a forced move, and then the game goes on after it.
    if (number) return isFirstNumber(number) && (moves.length > 0 || isApart);
    return isApart || (tags.size === 0 && !this.hasNumbers && isOpening());
  }

  private addText(token: Token): void {
    const { record } = this;
    const { kind, text, line } = token;
    const isEnding = kind === 'result' || kind === 'star';
    if (isEnding && (record.ending ?? UNFINISHED) === UNFINISHED) record.ending = text;
    else if (kind === 'comment') record.addComment(text.slice(1, -1), line, false);
    else if (kind === 'note') record.addComment(text.replace(/^[%#;/]+/, ''), line, false);
    else if (kind === 'open-comment') this.refuseOpenComment(token);
    else if (kind === 'stray-brace') record.refuse(line, 'This } closes no comment. Add its {, or remove it.');
    else if (kind === 'set-up') this.refuseSetUp(token);
    else if (kind !== 'star') return this.addProse(token);
    this.last = kind;
  }

  private refuseOpenComment({ text, line }: Token): void {
    this.record.refuse(
      line,
      `A comment opens with ${text[0]} and is not closed. Add its ${text[0] === '{' ? '}' : ')'}.`,
    );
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

/** An image or an archive has the odd `1-2` among its bytes. */
const isBinary = (text: string): boolean => /\0[^\0]/.test(text.slice(0, 1000)) && !/\[[A-Za-z]{3,20} "/.test(text);

/** The records of a text, in order. A null comes now and then, so that the caller can pause inside a huge one. */
export function* recordsOf(text: string): Generator<PdnRecord | null> {
  if (isBinary(text)) return;
  const sorter = new Sorter();
  let count = 0;
  for (const token of tokensOf(text)) {
    sorter.add(token);
    if (++count % TOKENS_PER_PAUSE === 0) yield* [...sorter.take(), null];
  }
  sorter.end();
  yield* sorter.take();
}
