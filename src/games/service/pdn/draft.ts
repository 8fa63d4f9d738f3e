import { ONLY_ENGLISH, quote } from './notation';
import { Numbering } from './numbering';
import { MOVES_IN_PROSE, type Passage } from './passage';
import type { PdnRecord } from './record';
import { parseResult } from './results';
import type { Token } from './tokens';

export const MID_GAME = 'A set-up in mid-game is not supported. Give the position in a FEN tag, before the first move.';

const CHESS_MOVE = /^[A-Z]?[a-h]?x?[a-h][1-8]/;

export const valueOf = (number: Token): number => parseInt(number.text, 10);

/** A record while it is being read. */
export class Draft {
  readonly numbering = new Numbering();
  /** The kind of the last token; move numbers and marks do not count. */
  last: Token['kind'] | undefined;
  /** A score has come since the last move. */
  isOver = false;
  /** A star or a verdict since the last move. It ends the record unless the moves go on. */
  stop: Token | undefined;
  /** The stop is a star on a move, which most likely says that it was forced. */
  isForced = false;
  /** An empty line has come since the last tag, move or ending. */
  hasGap = false;
  /** Words stand before the first move on its line. */
  opensInProse = false;
  private wordLine = 0;
  /** A move that may be only a part of a heading or a remark. */
  private mention: { readonly token: Token; readonly ply: number } | undefined;

  constructor(
    readonly record: PdnRecord,
    /** Judges a record that no tag opens. */
    private readonly passage?: Passage,
  ) {}

  get plies(): number {
    return this.record.moves.length;
  }

  get isGame(): boolean {
    return this.passage?.isGame ?? true;
  }

  get hasReply(): boolean {
    return this.passage?.hasReply ?? false;
  }

  get isClosed(): boolean {
    return this.isOver || (this.stop !== undefined && !this.isForced);
  }

  isInProse({ line }: Token): boolean {
    return line === this.wordLine;
  }

  runsOn(number: Token): boolean {
    return !this.isOver && valueOf(number) > 1 && this.numbering.fits(valueOf(number), this.plies);
  }

  addTag({ tag, text, line }: Token): void {
    if (tag) this.record.addTag(tag, line);
    else this.record.refuse(line, `Cannot read the tag ${quote(text)}. Write it as [Name "value"], on one line.`);
    this.last = 'tag';
    this.hasGap = false;
  }

  addMove(token: Token, number: Token | undefined, isInProse: boolean): void {
    const followsMove = this.last === 'move';
    this.passage?.addMove(token.text, token.line, { isInProse, isNumbered: number !== undefined, followsMove });
    if (isInProse && this.isAside(token)) this.mention ??= { token, ply: this.plies };
    if (this.plies === 0) this.opensInProse = isInProse;
    this.resume();
    if (number) this.addNumber(number);
    this.record.addMove(token.text, token.line);
    this.last = 'move';
  }

  /** A number that no move follows ends a sentence, or else stands before `next`, which may be a mistyped move. */
  addLoneNumber(number: Token, next: string): void {
    if (this.last === 'word') return this.addProse(number);
    if (this.isClosed) return;
    this.addNumber(number);
    const isChess = CHESS_MOVE.test(next);
    if (!isChess && !/^\d/.test(next)) return;
    const detail = `What follows ${quote(number.text)} is ${quote(next)}, not a move such as 11-15.`;
    this.record.refuse(number.line, isChess ? `${detail} ${ONLY_ENGLISH}` : detail);
  }

  addText(token: Token): void {
    const { record } = this;
    const { kind, text, line } = token;
    if (this.isEnding(token)) this.addEnding(token);
    else if (kind === 'comment') record.addComment(text.slice(1, -1), line, false);
    else if (kind === 'note') record.addComment(text.replace(/^[%#;/]{1,200}/, ''), line, false);
    else if (kind === 'open-comment') this.refuseOpenComment(token);
    else if (kind === 'stray-brace') record.refuse(line, 'This } closes no comment. Add its {, or remove it.');
    else if (kind === 'set-up') this.refuseSetUp(token);
    else if (kind !== 'star') return this.addProse(token);
    this.last = kind;
  }

  finish(): PdnRecord {
    const { record, stop, mention } = this;
    if (stop?.kind === 'verdict') record.result = stop.text;
    if (mention && !this.isClosed && !this.passage && this.plies - mention.ply <= MOVES_IN_PROSE) {
      const { text, line } = mention.token;
      record.doubt(line, `${quote(text)} may be a move or a part of the text around it. Put the text in braces.`);
    }
    return record;
  }

  private isAside({ line }: Token): boolean {
    const { stop, plies } = this;
    return plies > 0 && (this.hasGap || (stop !== undefined && (line > stop.line || this.numbering.isDue(plies))));
  }

  private resume(): void {
    const { stop } = this;
    if (stop?.kind === 'verdict') this.record.addComment(stop.text, stop.line, false);
    this.stop = undefined;
    this.isOver = this.isForced = this.hasGap = false;
  }

  private addNumber(number: Token): void {
    const { numbering, plies, record } = this;
    // A set-up may come from the middle of a game.
    const isFree = plies === 0 || (!numbering.isUsed && record.tags.has('FEN'));
    if (numbering.fits(valueOf(number), plies)) this.mention = undefined;
    else if (this.last === 'word' && this.isInProse(number) && plies > 0) return this.addProse(number);
    else if (!isFree) {
      const cause = 'A move is missing, or the number is wrong.';
      record.doubt(number.line, `The move number ${quote(number.text)} does not fit ply ${plies + 1}. ${cause}`);
    }
    numbering.note(valueOf(number), plies);
  }

  private isEnding(token: Token): boolean {
    const { kind } = token;
    if (this.isOver || (kind !== 'result' && kind !== 'star' && kind !== 'verdict')) return false;
    if (kind === 'verdict' && (this.plies === 0 || this.isClosed)) return false;
    if (this.isClosed && this.mayHeadNextGame(token)) return false;
    return this.isGame || this.plies > 0;
  }

  /** A score among words, apart from the moves, such as `Smith - Jones 1-0`. */
  private mayHeadNextGame(token: Token): boolean {
    return token.kind === 'result' && this.plies > 0 && this.hasGap && this.isInProse(token);
  }

  private doubtScore({ text, line }: Token): void {
    if (parseResult(text) === parseResult(this.record.tags.get('Result')?.value ?? '')) return;
    const advice = 'Put a result right after the moves, or a heading in braces.';
    this.record.doubt(line, `${quote(text)} may be this game's result or a part of a heading. ${advice}`);
  }

  private addEnding(token: Token): void {
    if (token.kind === 'star' && this.isClosed) return;
    if (this.mayHeadNextGame(token)) this.doubtScore(token);
    const isForced = token.kind === 'star' && token.after === 'nothing' && this.last === 'move';
    this.resume();
    this.isForced = isForced;
    const isInSentence = this.opensInProse && this.last === 'word' && !this.hasReply;
    if (!isForced && !isInSentence) this.passage?.prove();
    this.isOver = token.kind === 'result';
    if (this.isOver) this.record.result = token.text;
    else this.stop = token;
  }

  private refuseOpenComment({ text, line }: Token): void {
    const [opener, closer] = text.startsWith('{') ? '{}' : '()';
    this.record.refuse(line, `The comment that opens here with ${opener} is unclosed. Add its ${closer}.`);
    // It may have swallowed a game.
    if (/\b\d\d?[-x]\d\d?\b/.test(text)) this.passage?.prove();
  }

  private refuseSetUp({ line }: Token): void {
    this.record.refuse(line, MID_GAME);
    this.passage?.prove();
  }

  private addProse({ text, line, after }: Token): void {
    this.record.addComment(text, line, this.last === 'word' && after === 'nothing');
    this.passage?.addWord(line);
    this.wordLine = line;
    this.last = 'word';
  }
}
