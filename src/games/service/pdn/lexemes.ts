import { endOfMatch, scanComment } from './comments';
import { DASH, LINK } from './notation';
import { SCORE, VERDICT } from './results';
import { opensTag, readTag, type Tag } from './tags';

export type Kind =
  | 'space'
  | 'tag'
  | 'move'
  | 'number'
  | 'result'
  /** A result in words, or a lone half, at the end of a line. */
  | 'verdict'
  | 'star'
  /** A judgement of a move, or punctuation. */
  | 'mark'
  | 'word'
  | 'comment'
  /** A comment that runs to the end of its line. */
  | 'note'
  | 'set-up'
  | 'broken-tag'
  | 'open-comment'
  | 'stray-brace';

export interface Lexeme {
  readonly kind: Kind;
  readonly end: number;
  readonly tag?: Tag;
}

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'uy');

const MOVE = String.raw`\d{1,9}(?:${LINK}(?!${SCORE})\d{1,9}){1,40}`;
const SQUARE = String.raw`(?:[12]\d|3[0-2]|[1-9])`;
const MISTYPED_SQUARE = String.raw`(?:[\dlIO]{1,2}|\d\p{L}|\p{L}\d)`;
const NOT_IN_PROSE = String.raw`(?<!\p{L}[^\s\d)}]?\s?)`;
const NOT_IN_SENTENCE = String.raw`(?<!\p{L},?\s?)`;

/** The first that matches wins. A pattern that can fail looks only a bounded way ahead, which keeps reading linear. */
const PATTERNS: readonly (readonly [Kind, RegExp])[] = [
  ['space', /[\s\p{Cc}\u200b]{1,9999}/uy],
  // A date is prose, though it looks like a move.
  ['word', /(?:(?:1[5-9]|20)\d\d(?:[-–./]\d{1,4}){1,2}|\d\d?[-./]\d\d?[-./]\d{4})(?![-x\d])/y],
  ['result', anyOf(SCORE)],
  [
    'verdict',
    new RegExp(String.raw`(?:${NOT_IN_SENTENCE}|(?=[1½]))${VERDICT}(?=[^\S\n]{0,80}(?:$|[\n*[{(]|1\.))`, 'iuy'),
  ],
  ['move', anyOf(MOVE)],
  ['number', anyOf(String.raw`\d{1,4}(?: ?[.…]){1,5}`, String.raw`\d{1,4}\)?(?=\s{1,9}${MOVE})`)],
  // To pass over these as prose would misread the game, so they are moves, and fail.
  [
    'move',
    anyOf(
      // c3-d4
      String.raw`(?<!\p{L})[a-h][1-8](?:${LINK}?[a-h][1-8]){1,40}`,
      // 23-l9, 8-ll
      String.raw`(?<!\p{L})(?=\S{0,4}\d)${MISTYPED_SQUARE}(?:${DASH}|x)${MISTYPED_SQUARE}(?![\p{L}\d])`,
      // 11 15, 1115 2319
      String.raw`${NOT_IN_PROSE}\d{1,4} \d{1,4}(?!\S)`,
      // 11/15, 22=17, 15*22
      String.raw`${NOT_IN_PROSE}(?!1/2\b)\d\d?[^\s\d(){}[\]]{1,2}\d\d?(?![-x\d])`,
      // 11-
      String.raw`\d\d?(?:${DASH}|x)(?![\p{L}\d])`,
      // 2217, unless it is a year that opens a line of prose
      String.raw`${NOT_IN_PROSE}(?!(?<=\n)\d{4} \p{L})(?=\d{3})${SQUARE}{2}(?![\p{L}\d%])`,
    ),
  ],
  // A line that begins with %, or a rule drawn between games.
  ['space', /(?<=^|\n)(?:%.*?(?!.)|[-=_*]{3,200}(?=\n))/y],
  ['note', /(?:(?<=\s)%|(?<=^|\n)(?:[#;]|\/\/)).*?(?!.)/y],
  ['star', /\*/y],
  ['mark', /[!?,;.:…]{1,9999}|\([!?]{1,3}\)|\$\d+?(?!\d)|[-–—](?=\s)/y],
  ['set-up', /\/ ?FEN\b.*?(?!.)|[/"]?[BW]:[BW]K?\d\S*?(?!\S)/iy],
  ['stray-brace', /\}/y],
];

/** Digits are kept apart from letters, so that a move is found even when words are glued to it. */
const WORD = /\d+?(?!\d)|[^\s\d{}([]+?(?![^\s\d{}([])|\[[^[\]{}\n]{0,500}\]|[^]/y;
const REST_OF_LINE = /.*?(?!.)/y;

/** What begins at `start`. It is never empty. */
export function lexemeAt(text: string, start: number): Lexeme {
  const upTo = (pattern: RegExp): number => endOfMatch(pattern, text, start) ?? text.length;
  if (text[start] === '[') {
    const found = readTag(text, start);
    if (found) return { kind: 'tag', ...found };
    if (opensTag(text, start)) return { kind: 'broken-tag', end: upTo(REST_OF_LINE) };
  }
  for (const [kind, pattern] of PATTERNS) {
    const end = endOfMatch(pattern, text, start);
    if (end !== undefined) return { kind, end };
  }
  if (text[start] !== '{' && text[start] !== '(') return { kind: 'word', end: upTo(WORD) };
  const { end, isClosed } = scanComment(text, start);
  return { kind: isClosed ? 'comment' : 'open-comment', end };
}
