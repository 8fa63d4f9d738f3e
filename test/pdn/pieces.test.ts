import { Readable } from 'node:stream';
import fc from 'fast-check';
import { encode } from 'iconv-lite';
import { decodeText } from '../../src/games/service/decode-text';
import { splitIntoPieces } from '../../src/games/service/import/pieces';
import { parseRecords } from '../../src/pdn';
import { scale } from '../faults/scale';
import { mutated, SAMPLE } from './samples';
import { read } from './support';

const streamOf = (bytes: Buffer, size: number) =>
  Readable.from(
    Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) =>
      bytes.subarray(index * size).subarray(0, size),
    ),
  );

async function piecesOf(bytes: Buffer, blockBytes?: number) {
  const pieces = [];
  for await (const piece of splitIntoPieces(streamOf(bytes, 9999), blockBytes)) pieces.push(piece);
  return pieces;
}

let whole: string | undefined;

describe.each([
  ['UTF-8', (text: string) => Buffer.from(text)],
  ['UTF-16 with CRLF', (text: string) => encode(text.replaceAll('\n', '\r\n'), 'utf-16')],
  ['big-endian UTF-16', (text: string) => encode(text, 'utf-16be', { addBOM: true })],
  ['Windows-1252 with CR', (text: string) => encode(text.replaceAll('\n', '\r'), 'windows-1252')],
])('%s', (name, save) => {
  // The quick run cuts one encoding into pieces, and decodes them all.
  const testPieces = scale(name.includes('CRLF'), true) ? test : test.skip;
  const file = SAMPLE + SAMPLE.replace('Club games', '').repeat(scale(200, 450));
  const bytes = save(file);
  let cut: ReturnType<typeof piecesOf> | undefined;
  const inOneBlock = () => (cut ??= piecesOf(bytes));

  testPieces('in pieces imports as the whole does', async () => {
    const pieces = await inOneBlock();
    const outcomes: ReturnType<typeof read> = [];
    for (const { bytes, firstLine, firstIndex } of pieces) {
      expect(firstIndex).toBe(outcomes.length + 1);
      outcomes.push(
        ...read(bytes).map((each) => ('line' in each ? { ...each, line: each.line + firstLine - 1 } : each)),
      );
    }
    expect(JSON.stringify(outcomes)).toBe((whole ??= JSON.stringify(read(file))));
    expect(pieces.map(({ bytesDone }) => Math.round((100 * bytesDone) / bytes.length))).toEqual(
      scale([71, 100], [32, 63, 95, 100]),
    );
  });

  testPieces('gives the same pieces when it is read a block at a time', async () => {
    const cutsOf = (pieces) => pieces.map((piece) => [String(piece.bytes), piece.firstLine, piece.firstIndex]);
    expect(cutsOf(await piecesOf(bytes, Math.floor(scale(0.9, 0.4) * bytes.length)))).toEqual(
      cutsOf(await inOneBlock()),
    );
  });

  test.each([9, 10, 11, 12, 13, 14])(
    'keeps its characters and line ends when cut %d bytes from the end',
    async (rest) => {
      const sample = save(`[Event "a"] 11-15 {${'é\n€ a\n\n'.repeat(100)}}`);
      const pieces = [];
      for await (const piece of splitIntoPieces(streamOf(sample, 1), sample.length - rest))
        pieces.push(String(piece.bytes));
      expect(pieces).toEqual([decodeText(sample)]);
    },
  );
});

test.each(['utf-8', 'windows-1252'])('%s is recognised when the first blocks are plain ASCII', async (encoding) => {
  const file = encode(`${'[Event "a"] 11-15 *\n'.repeat(3000)}[Black "Zoë"] 11-15 *`, encoding);
  expect(String((await piecesOf(file, 50_000)).at(-1)?.bytes)).toBe('[Black "Zoë"] 11-15 *');
});

test('a mutated file can be cut before any record', () => {
  const withoutLines = (text: string) => read(text).map((each) => ('line' in each ? each.detail : each));
  const check = (text: string) => {
    const starts = [...parseRecords(text)].flatMap((record) => record?.start ?? []);
    const parts = starts.map((start, index) => text.slice(index === 0 ? 0 : start, starts[index + 1]));
    expect(parts.flatMap(withoutLines)).toEqual(withoutLines(text));
  };
  fc.assert(fc.property(mutated, check), { seed: 22, numRuns: scale(50, 500) });
});

test('long records make pieces of about 256 kB', async () => {
  const pieces = await piecesOf(Buffer.from(`[Event "a"] 11-15 {${'x'.repeat(50_000)}} *\n`.repeat(13)));
  expect(pieces.map(({ firstIndex, firstLine }) => [firstIndex, firstLine])).toEqual([
    [1, 1],
    [7, 7],
    [13, 13],
  ]);
});

test.each([0, 5_000_000])('%d bytes with no game give one small piece', async (size) => {
  const pieces = await piecesOf(Buffer.alloc(size, '\0x'));
  expect(pieces.map(({ bytes, bytesDone }) => [bytes.length, bytesDone])).toEqual([[Math.min(size, 256 * 1024), size]]);
});

test('a file with no end gives pieces as it is read', async () => {
  let chunks = 0;
  async function* endless() {
    for (; ; chunks++) yield Buffer.from('[Event "a"] 11-15 *\n'.repeat(100));
  }
  for await (const { firstIndex } of splitIntoPieces(endless(), 50_000)) if (firstIndex > 5000) break;
  expect(chunks).toBeLessThan(100);
});

test('a record that outgrows a block stops the file, and its line is named', async () => {
  const file = `${'[Event "a"] 11-15 *\n'.repeat(1000)}[Event "b"] {${'x'.repeat(300_000)}`;
  await expect(piecesOf(Buffer.from(file), 100_000)).rejects.toThrow(/^From line 1001 on/);
});
