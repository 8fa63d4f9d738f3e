import { recordsOf } from './records';
import { textOf } from './text';

/** In characters, which are at most three bytes each. */
const PIECE_LENGTH = 256 * 1024;
const PIECE_RECORDS = 1000;

export interface Piece {
  /** UTF-8. */
  readonly bytes: Buffer;
  /** The line of the whole file on which the piece's line 1 lies. */
  readonly firstLine: number;
  /** The index in the whole file of the piece's record 1. */
  readonly firstIndex: number;
  /** The share of the file that is done after this piece; 1 for the last. */
  readonly progress: number;
}

/**
 * Cuts a file between its records into pieces that import as the whole would. The same file always gives the same
 * pieces, and at least one: a file with no game gives its beginning, for the server to refuse.
 */
export function* splitIntoPieces(bytes: Buffer): Iterable<Piece> {
  const text = textOf(bytes);
  let first = { start: 0, line: 1, index: 1 };
  const pieceUpTo = (end: number): Piece => ({
    bytes: Buffer.from(text.slice(first.start, end)),
    firstLine: first.line,
    firstIndex: first.index,
    progress: end < text.length ? end / text.length : 1,
  });

  let index = 0;
  for (const record of recordsOf(text)) {
    if (!record) continue;
    const held = ++index - first.index;
    if (held === 0 || (held < PIECE_RECORDS && record.start - first.start < PIECE_LENGTH)) continue;
    yield pieceUpTo(record.start);
    first = { start: record.start, line: record.line, index };
  }
  yield { ...pieceUpTo(index > 0 ? text.length : PIECE_LENGTH), progress: 1 };
}
