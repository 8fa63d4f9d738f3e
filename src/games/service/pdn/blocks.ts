import { hasUtf16Mark } from '../decode-text';

const CR = 0x0d;

export interface Block {
  readonly bytes: Buffer;
  readonly isLast: boolean;
}

/** The last place that splits neither a character nor a CRLF: after an ASCII character other than CR. */
function lastSeam(bytes: Buffer): number {
  const width = hasUtf16Mark(bytes) ? 2 : 1;
  const unitAt = (at: number): number =>
    bytes[0] === 0xff ? bytes.readUIntLE(at, width) : bytes.readUIntBE(at, width);
  for (let at = bytes.length - (bytes.length % width) - width; at > 0; at -= width) {
    if (unitAt(at) < 0x80 && unitAt(at) !== CR) return at + width;
  }
  return bytes.length;
}

/** Gathers a stream of text into blocks of about `size` bytes, each of which can be decoded by itself. */
export async function* blocksOf(chunks: AsyncIterable<Buffer>, size: number): AsyncGenerator<Block> {
  let held: Buffer[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    held.push(chunk);
    length += chunk.length;
    if (length <= size) continue;
    const bytes = Buffer.concat(held);
    const seam = lastSeam(bytes);
    yield { bytes: bytes.subarray(0, seam), isLast: false };
    held = [bytes.subarray(0, hasUtf16Mark(bytes) ? 2 : 0), bytes.subarray(seam)];
    length = 0;
  }
  yield { bytes: Buffer.concat(held), isLast: true };
}
