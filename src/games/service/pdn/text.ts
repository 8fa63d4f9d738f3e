import { decodeText } from '../decode-text';
import { NOT_IN_NAMES } from '../../model/names';

const UNPRINTABLE = new RegExp(NOT_IN_NAMES, 'gu');
const [LF, CR, NEXT_LINE, LINE_SEPARATOR, PARAGRAPH_SEPARATOR] = [0x0a, 0x0d, 0x85, 0x2028, 0x2029];

/** The text of a file, with every line ending as `\n`. `replace` would hold the event loop for millions of lines. */
export function textOf(bytes: Buffer): string {
  const text = decodeText(bytes);
  if (!/[\r\x85\u2028\u2029]/.test(text)) return text;
  const units = Buffer.alloc(2 * text.length);
  let end = 0;
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (unit === CR && text.charCodeAt(at + 1) === LF) continue;
    const endsLine = unit === CR || unit === NEXT_LINE || unit === LINE_SEPARATOR || unit === PARAGRAPH_SEPARATOR;
    end = units.writeUInt16LE(endsLine ? LF : unit, end);
  }
  return units.toString('utf16le', 0, end);
}

/** The result is a copy: a mere slice would keep the whole file in memory for as long as its game is cached. */
export const onOneLine = (text: string): string => Buffer.from(text.replace(UNPRINTABLE, ' ')).toString();

/** A comment as it is stored and written. Without braces, nothing in it can close it. */
export const tidyComment = (text: string): string =>
  onOneLine(text).replaceAll('{', '(').replaceAll('}', ')').replace(/\s+/g, ' ').trim();
