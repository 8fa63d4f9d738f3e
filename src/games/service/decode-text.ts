import { isUtf8 } from 'node:buffer';
import { decode, encodingExists, getCodec } from 'iconv-lite';

/** Programs declare the first three without looking at the file, and the others are not character sets. */
const IGNORED_CHARSETS = ['utf8', 'latin1', 'ascii', 'binary', 'hex', 'base64'] as const;

const isUsable = (charset: string): boolean =>
  encodingExists(charset) && IGNORED_CHARSETS.every((ignored) => getCodec(ignored) !== getCodec(charset));

/** Text as people save it: UTF-8 or UTF-16 by its mark, else UTF-8 if it is valid, else `charset` or Windows-1252. */
export function encodingOf(bytes: Buffer, charset = ''): string {
  const mark = bytes.toString('hex', 0, 3);
  if (/^(fffe|feff)/.test(mark)) return 'utf-16';
  if (mark === 'efbbbf' || isUtf8(bytes)) return 'utf-8';
  return isUsable(charset) ? charset : 'windows-1252';
}

export const decodeText = (bytes: Buffer, charset?: string): string => decode(bytes, encodingOf(bytes, charset));
