import { opensTag } from './tags';

/** The standard lets a comment hold a lone `{`. After a number, though, it more likely means that a `}` is missing. */
const WITH_LONE_BRACE = /\{[^{}[\d]*?\{[^{}[]*?\}(?![^{}[]*?\})/y;
const UP_TO_BRACE = /[^{}]*?(?=\})/y;
const UP_TO_PARENTHESIS = /[^(){}\n]*?(?=\))/y;

/** A repetition with no bound must be lazy: a greedy one can use stack for each character, and overflow on megabytes. */
export function endOfMatch(pattern: RegExp, text: string, start: number): number | undefined {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

/**
 * Finds the end of the comment that opens with `{` or `(` at `start`. Both nest, and parentheses inside braces do not
 * count. One that is not closed stops at the next tag, so that it cannot swallow the games after it.
 */
export function scanComment(text: string, start: number): { end: number; isClosed: boolean } {
  const end = endOfMatch(WITH_LONE_BRACE, text, start);
  if (end !== undefined) return { end, isClosed: true };

  let braces = 0;
  let parentheses = 0;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '{') braces++;
    else if (character === '}' && braces > 0) braces--;
    else if (character === '(' && braces === 0) parentheses++;
    else if (character === ')' && braces === 0) parentheses--;
    else if (character === '[' && opensTag(text, at)) {
      // The comment only quotes a tag if the next bracket closes it.
      const closer = endOfMatch(braces > 0 ? UP_TO_BRACE : UP_TO_PARENTHESIS, text, at);
      if (closer === undefined) return { end: at, isClosed: false };
      at = closer - 1;
    }
    if (braces + parentheses === 0) return { end: at + 1, isClosed: true };
  }
  return { end: text.length, isClosed: false };
}
