import { lexemeAt, type Kind } from './lexemes';
import type { Tag } from './tags';

export interface Token {
  readonly kind: Kind;
  readonly text: string;
  readonly tag: Tag | undefined;
  readonly start: number;
  readonly line: number;
  /** What lies between it and the token before. */
  readonly after: 'nothing' | 'space' | 'empty-line';
}

function countLineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** Every character of the source is in exactly one token. */
export function* tokensOf(source: string): Generator<Token> {
  let start = 0;
  let line = 1;
  let after: Token['after'] = 'empty-line';
  while (start < source.length) {
    const { kind, end, tag } = lexemeAt(source, start);
    const text = source.slice(start, end);
    yield { kind, text, tag, start, line, after };

    const breaks = countLineBreaks(text);
    start = end;
    line += breaks;
    if (kind !== 'space') after = 'nothing';
    else if (after !== 'empty-line') after = breaks > 1 ? 'empty-line' : 'space';
  }
}
