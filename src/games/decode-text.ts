import { isUtf8 } from 'node:buffer';
import { decode } from 'iconv-lite';

/** Text as people save it: UTF-8 or UTF-16 by its byte order mark, else UTF-8 if it is valid, else Windows-1252. */
export function decodeText(bytes: Buffer): string {
  const mark = bytes.length >= 2 ? bytes.readUInt16BE() : 0;
  if (mark === 0xfffe || mark === 0xfeff) return decode(bytes, 'utf-16');
  if (mark === 0xefbb && bytes[2] === 0xbf) return bytes.toString('utf8', 3);
  return isUtf8(bytes) ? bytes.toString() : decode(bytes, 'windows-1252');
}
