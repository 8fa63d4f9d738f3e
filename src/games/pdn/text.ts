import { decodeText } from '../decode-text';
import { NOT_IN_NAMES } from '../names';

const UNPRINTABLE = new RegExp(NOT_IN_NAMES, 'gu');

/** The text of a file, with every line ending as `\n`. */
export const textOf = (bytes: Buffer): string => decodeText(bytes).replace(/\r\n?|[\x85\u2028\u2029]/g, '\n');

export const onOneLine = (text: string): string => text.replace(UNPRINTABLE, ' ');

/** A comment as it is stored and written. Without braces, nothing in it can close it. */
export const tidyComment = (text: string): string =>
  onOneLine(text).replaceAll('{', '(').replaceAll('}', ')').replace(/\s+/g, ' ').trim();
