import { endOfMatch, scanComment } from './comments';
import { DASH, parseResult } from './results';
import { opensTag, readTag, type Tag } from './tags';

type Plain = 'space' | 'move' | 'number' | 'result' | 'star' | 'mark' | 'word' | 'note' | 'set-up' | 'stray-brace';

type Lexeme = { readonly end: number } & (
  { readonly kind: Plain | 'comment' | 'open-comment' | 'broken-tag' } | ({ readonly kind: 'tag' } & Tag)
);

export interface Token {
  readonly kind: Lexeme['kind'];
  readonly text: string;
  readonly tag: Tag | undefined;
  readonly start: number;
  readonly line: number;
  /** What lies between it and the token before. */
  readonly after: 'nothing' | 'space' | 'line-break' | 'empty-line';
}

const sticky = (...parts: string[]): RegExp => new RegExp(parts.join('|'), 'uy');

const HALF = String.raw`(?:1/2|½|0?[.,]5)`;
const LINK = String.raw`(?:\s{0,9}(?:${DASH}{1,2}|[xX×])\s{0,9}|:)`;
const NUMERIC_MOVE = String.raw`\d{1,9}(?:${LINK}\d{1,9}){1,40}`;
const REST_OF_LINE = /.*/y;

/** The first that matches wins. A pattern that can fail looks only a bounded way ahead, which keeps reading linear. */
const PATTERNS: readonly (readonly [Plain, RegExp])[] = [
  ['space', /[\s\p{Cc}\u200b]+/uy],
  // A date is prose, though it looks like a move.
  ['word', /(?:1[5-9]|20)\d\d(?:[-–./]\d{1,4}){1,2}(?![-x\d])|\d\d?[-./]\d\d?[-./]\d{4}(?![-x\d])/y],
  ['result', sticky(String.raw`${HALF} ?${DASH} ?${HALF}`)],
  ['move', sticky(NUMERIC_MOVE)],
  ['number', sticky(String.raw`\d{1,4}(?: ?[.…]){1,5}`, String.raw`\d{1,4}\)?(?=\s{1,9}${NUMERIC_MOVE})`)],
  // These are not moves of English checkers, but to pass over them as prose would misread the game.
  [
    'move',
    sticky(
      String.raw`(?<!\p{L})[a-h][1-8](?:${LINK}?[a-h][1-8]){1,40}`,
      String.raw`\d\d?(?:${DASH}|x)(?![\p{L}\d])`,
      String.raw`(?<!\p{L}\S?\s)\d\d? \d\d?(?!\S)`,
    ),
  ],
  ['star', /\*/y],
  ['mark', /[!?]+|\([!?]{1,3}\)|\$\d+/y],
  ['space', /(?<=^|\n)%.*/y],
  ['note', /%.*|(?<=^|\n)(?:[#;]|\/\/).*/y],
  ['mark', /[,;.:…]+/y],
  ['set-up', /\/ ?FEN\b.*|[/"]?[BW]:[BW]K?\d\S*/iy],
  ['stray-brace', /\}/y],
];

/** Digits are kept apart from letters, so that a move is found even when words are glued to it. */
const WORD = /\d+|[^\s\d{}([]+|[^]/y;

function lexemeAt(text: string, start: number): Lexeme {
  if (text[start] === '[') {
    const tag = readTag(text, start);
    if (tag) return { kind: 'tag', ...tag };
    if (opensTag(text, start)) return { kind: 'broken-tag', end: endOfMatch(REST_OF_LINE, text, start) ?? text.length };
  }
  for (const [kind, pattern] of PATTERNS) {
    const end = endOfMatch(pattern, text, start);
    if (end !== undefined) return { kind, end };
  }
  if (text[start] !== '{' && text[start] !== '(')
    return { kind: 'word', end: endOfMatch(WORD, text, start) ?? text.length };
  const { end, isClosed } = scanComment(text, start);
  return { kind: isClosed ? 'comment' : 'open-comment', end };
}

function countLineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** No move has a square 0, and none can go from 1 back to 1. */
const isScore = (text: string): boolean => /^[012]\D+[012]$/.test(text) && parseResult(text) !== undefined;

/** Every character of the text is in exactly one token. */
export function* tokensOf(source: string): Generator<Token> {
  let line = 1;
  let after: Token['after'] = 'empty-line';
  for (let start = 0; start < source.length;) {
    const lexeme = lexemeAt(source, start);
    const text = source.slice(start, lexeme.end);
    const kind = lexeme.kind === 'move' && isScore(text) ? 'result' : lexeme.kind;
    yield { kind, text, tag: lexeme.kind === 'tag' ? lexeme : undefined, start, line, after };

    const breaks = countLineBreaks(text);
    line += breaks;
    start = lexeme.end;
    if (kind !== 'space') after = kind === 'open-comment' ? 'empty-line' : 'nothing';
    else if (after !== 'empty-line') after = breaks > 1 ? 'empty-line' : breaks === 1 ? 'line-break' : 'space';
  }
}
