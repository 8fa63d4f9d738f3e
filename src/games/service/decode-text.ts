import { isUtf8 } from 'node:buffer';
import { decode } from 'iconv-lite';

export const hasUtf16Mark = (bytes: Buffer): boolean =>
  bytes.length >= 2 && [0xfffe, 0xfeff].includes(bytes.readUInt16BE());

/** Text as people save it: UTF-8 or UTF-16 by its byte order mark, else UTF-8 if it is valid, else Windows-1252. */
export function decodeText(bytes: Buffer): string {
  if (hasUtf16Mark(bytes)) return decode(bytes, 'utf-16');
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return bytes.toString('utf8', 3);
  return isUtf8(bytes) ? bytes.toString() : decode(bytes, 'windows-1252');
}
