import { blocksOf } from './blocks';
import { recordsOf } from './records';
import { textOf } from './text';

/** In characters, which are at most three bytes each. */
const PIECE_LENGTH = 256 * 1024;
const PIECE_RECORDS = 1000;
/** Larger than a request may be, so a file that the server would take whole is decoded whole. */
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

/** A span of a text, with the number of its line breaks and of its records. */
interface Span {
  readonly start: number;
  readonly end: number;
  readonly lines: number;
  readonly records: number;
}

/** The spans that fill a piece, and then the rest of the text. */
function* spansOf(text: string): Generator<Span> {
  let first = { start: 0, line: 1 };
  let records = 0;
  for (const record of recordsOf(text)) {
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
  for await (const { bytes, isLast } of blocksOf(chunks, blockBytes)) {
    if (rest.length > blockBytes) throw new Error(`From line ${firstLine} on, it is no PDN, or a record is too large.`);
    const text = rest + textOf(bytes);
    bytesRead += bytes.length;
    // Where a record starts can depend on what follows, so the end of a block is read again with the next.
    const settled = isLast ? text.length : text.length - blockBytes / 8;
    for (const { start, end, lines, records } of spansOf(text)) {
      rest = text.slice(start);
      if (end > settled) break;
      const bytesDone = bytesRead - (end < text.length ? bytes.length * (1 - end / text.length) : 0);
      const piece = Buffer.from(text.slice(start, firstIndex + records > 1 ? end : PIECE_LENGTH));
      yield { bytes: piece, firstLine, firstIndex, bytesDone };
      firstLine += lines;
      firstIndex += records;
    }
  }
}
