import { endOfMatch, scanComment } from './comments';
import { DASH, LINK, NUMERIC_MOVE } from './notation';
import { opensTag, readTag, type Tag } from './tags';

export type Kind =
  | 'space'
  | 'tag'
  | 'move'
  | 'number'
  | 'result'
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

const HALF = '(?:1/2|½|0?[.,]5)';
const NOT_IN_PROSE = String.raw`(?<!\p{L}\S?\s?)`;

/** The first that matches wins. A pattern that can fail looks only a bounded way ahead, which keeps reading linear. */
const PATTERNS: readonly (readonly [Kind, RegExp])[] = [
  ['space', /[\s\p{Cc}\u200b]{1,9999}/uy],
  // A date is prose, though it looks like a move.
  ['word', /(?:(?:1[5-9]|20)\d\d(?:[-–./]\d{1,4}){1,2}|\d\d?[-./]\d\d?[-./]\d{4})(?![-x\d])/y],
  ['result', anyOf(`${HALF} ?${DASH} ?${HALF}`)],
  ['move', anyOf(NUMERIC_MOVE)],
  ['number', anyOf(String.raw`\d{1,4}(?: ?[.…]){1,5}`, String.raw`\d{1,4}\)?(?=\s{1,9}${NUMERIC_MOVE})`)],
  // To pass over these as prose would misread the game, so they are moves, and fail: c3-d4, 11-, 11 15, 1115 2319, 11/15.
  [
    'move',
    anyOf(
      String.raw`(?<!\p{L})[a-h][1-8](?:${LINK}?[a-h][1-8]){1,40}`,
      String.raw`\d\d?(?:${DASH}|x)(?![\p{L}\d])`,
      String.raw`${NOT_IN_PROSE}\d{1,4} \d{1,4}(?!\S)`,
      String.raw`${NOT_IN_PROSE}(?!1/2\b)\d\d?[/_>→]\d\d?(?!\S)`,
    ),
  ],
  // A line that begins with %, or a rule drawn between games.
  ['space', /(?<=^|\n)(?:%.*|[-=_*]{3,200}(?=\n))/y],
  ['note', /(?<=\s)%.*|(?<=^|\n)(?:[#;]|\/\/).*/y],
  ['star', /\*/y],
  ['mark', /[!?,;.:…]+|\([!?]{1,3}\)|\$\d+/y],
  ['set-up', /\/ ?FEN\b.*|[/"]?[BW]:[BW]K?\d\S*/iy],
  ['stray-brace', /\}/y],
];

/** Digits are kept apart from letters, so that a move is found even when words are glued to it. */
const WORD = /\d+|[^\s\d{}([]+|\[[^[\]{}\n]{0,500}\]|[^]/y;
const REST_OF_LINE = /.*/y;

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
