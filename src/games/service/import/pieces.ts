import { isAscii } from 'node:buffer';
import { getDecoder } from 'iconv-lite';
import { parseRecords } from '../../../pdn';
import { encodingOf } from '../decode-text';

/** In characters, which are at most three bytes each. */
const PIECE_LENGTH = 256 * 1024;
const PIECE_RECORDS = 1000;
/** Larger than a request may be, so a file that the server would take whole is decoded as the server would. */
const BLOCK_BYTES = 8 * 2 ** 20;

export interface Piece {
  /** UTF-8. */
  readonly bytes: Buffer;
  /** The line of the whole file on which the piece's line 1 lies. */
  readonly firstLine: number;
  /** The index in the whole file of the piece's record 1. */
  readonly firstIndex: number;
  /** About how many bytes of the file are done after this piece. */
  readonly bytesDone: number;
}

/** Decodes a stream in blocks of about `size` bytes. The first block that is not plain ASCII settles the encoding. */
async function* blocksOf(
  chunks: AsyncIterable<Buffer>,
  size: number,
): AsyncGenerator<{ block: string; length: number; isLast: boolean }> {
  let decoder: ReturnType<typeof getDecoder> | undefined;
  const held: Buffer[] = [];
  let length = 0;
  const take = (isLast: boolean): string => {
    const bytes = Buffer.concat(held.splice(0));
    // The last character of a block may be cut short, so only what comes before its last space is judged.
    const whole = isLast ? bytes : bytes.subarray(0, bytes.lastIndexOf(' '));
    if (!isAscii(bytes)) decoder ??= getDecoder(encodingOf(whole));
    return decoder ? decoder.write(bytes) + ((isLast && decoder.end()) || '') : bytes.toString();
  };
  for await (const chunk of chunks) {
    held.push(chunk);
    if ((length += chunk.length) <= size) continue;
    yield { block: take(false), length, isLast: false };
    length = 0;
  }
  yield { block: take(true), length, isLast: true };
}

/** The spans that fill a piece, and then the rest of the text, with their numbers of line breaks and of records. */
function* spansOf(text: string): Generator<{ start: number; end: number; lines: number; records: number }> {
  let first = { start: 0, line: 1 };
  let records = 0;
  for (const record of parseRecords(text)) {
    if (!record) continue;
    if (records >= PIECE_RECORDS || (records > 0 && record.start - first.start >= PIECE_LENGTH)) {
      yield { start: first.start, end: record.start, lines: record.line - first.line, records };
      first = record;
      records = 0;
    }
    records++;
  }
  yield { start: first.start, end: text.length, lines: 0, records };
}

/**
 * Cuts a file between its records into pieces that import as the whole would, holding only a block or two of it. The
 * same file always gives the same pieces, and at least one: a file with no game gives its beginning, to be refused.
 */
export async function* splitIntoPieces(chunks: AsyncIterable<Buffer>, blockBytes = BLOCK_BYTES): AsyncGenerator<Piece> {
  let [firstLine, firstIndex, bytesRead] = [1, 1, 0];
  let rest = '';
  for await (const { block, length, isLast } of blocksOf(chunks, blockBytes)) {
    if (rest.length > blockBytes && !isLast) {
      throw new Error(`From line ${firstLine} on, it is no PDN, or a record is too large.`);
    }
    const text = rest + block;
    bytesRead += length;
    // Where a record starts can depend on what follows, so the end of a block is read again with the next.
    const settled = isLast ? text.length : text.length - blockBytes / 8;
    for (const { start, end, lines, records } of spansOf(text)) {
      rest = text.slice(start);
      if (end > settled) break;
      const bytesDone = bytesRead - (end < text.length ? length * (1 - end / text.length) : 0);
      const piece = Buffer.from(text.slice(start, firstIndex + records > 1 ? end : PIECE_LENGTH));
      yield { bytes: piece, firstLine, firstIndex, bytesDone };
      firstLine += lines;
      firstIndex += records;
    }
  }
}
