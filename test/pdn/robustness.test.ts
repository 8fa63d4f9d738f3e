import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import fc from 'fast-check';
import { encode } from 'iconv-lite';
import { splitIntoPieces } from '../../src/games/pdn/pieces';
import { recordsOf } from '../../src/games/pdn/records';
import { tokensOf } from '../../src/games/pdn/tokens';
import { read } from './support';

const SAMPLE = `Club games

[Event "Café \\"open\\""]
[Black "Ada"]
{Start.} 1. 11-15! 22-18 (or 23-19 {solid}) 2. 15x22 25x18 1-0

% A problem
[Event "Fork"]
[FEN "B:W6,7,14,15,32:B2."]
2x18 7-3 *

1. 9-13 22-18 0-1 11-15 * 10-14 wins 1/2-1/2
[Event "Bad"] 11-15
11-15 {oops
[Event "Last"] 12-16
`;

const SCRAPS = [
  ...'{}()[]"\\*%/-x.\n\0é',
  '\n\n',
  '1-0',
  '1. ',
  '11-15',
  '[FEN "W:W1:B32"]',
  '[Event "',
  '99999999999',
  '\n[Result "1-0"]\n',
  ' Drawn\n',
  '\nRound 9-14 ',
];
const mutation = fc.record({ at: fc.nat(SAMPLE.length), cut: fc.nat(6), scrap: fc.constantFrom('', ...SCRAPS) });
const mutated = fc
  .array(mutation, { minLength: 1, maxLength: 8 })
  .map((changes) =>
    changes.reduce((text, { at, cut, scrap }) => text.slice(0, at) + scrap + text.slice(at + cut), SAMPLE),
  );

test('a mutated file gives games and faults on its own lines, and never throws', () => {
  const check = (text: string) => {
    expect([...tokensOf(text)].map((token) => token.text).join('')).toBe(text);
    const lines = read(text).flatMap((outcome) => ('line' in outcome ? outcome.line : []));
    expect(lines.filter((line) => line < 1 || line > text.split('\n').length)).toEqual([]);
  };
  fc.assert(fc.property(mutated, check), { seed: 21, numRuns: 1000 });
});

// At this size, recursion would overflow the stack and quadratic work would outlast the test.
test.each([
  ['(', /unclosed/],
  ['{', /unclosed/],
  ['({', /unclosed/],
  ['[a "', /Cannot read the tag/],
  ['[Event "x]', /Cannot read the tag/],
  ['1', /comments are over/],
  ['x', /comments are over/],
  [' ', /11-15/],
  ['\n', /11-15/],
])('4 MB of %j', (unit, outcome) => {
  const file = `[Event "Huge"] 11-15 ${unit.repeat((4 * 2 ** 20) / unit.length)}`;
  expect(JSON.stringify(read(file).slice(0, 2))).toMatch(outcome);
});

// V8 stops optimising patterns in a process that has compiled many, and they then use more stack.
test('no run of 4 MB overflows a pattern that is not optimised', () => {
  const script = `
    const { recordsOf } = require(${JSON.stringify(join(__dirname, '../../dist/games/pdn/records'))});
    const { interpret } = require(${JSON.stringify(join(__dirname, '../../dist/games/pdn/interpret'))});
    for (const [start, unit] of JSON.parse(process.argv[1])) {
      for (const record of recordsOf('[Event "Huge"] 11-15 ' + start + unit.repeat(2 ** 22))) if (record) interpret(record);
    }`;
  const starts = ['', '\n%', '%', '\n#', '{', '{{', '{{}', '([a "', '{[a "', '[a "', '/FEN ', 'B:W1'];
  const runs = [...starts.map((start) => [start, 'x']), ['', '1'], ['', '!'], ['', '%'], ['$', '1'], ['', '-']];
  const { status, stderr } = spawnSync(process.execPath, [
    '--no-regexp-optimization',
    '-e',
    script,
    JSON.stringify(runs),
  ]);
  expect([status, String(stderr)]).toEqual([0, '']);
});

test('a huge record leaves room to pause', () => {
  const pauses = [...recordsOf(`11-15 ${'word '.repeat(10_000)}`)].filter((record) => record === null);
  expect(pauses.length).toBeGreaterThan(5);
});

describe('pieces', () => {
  const file = SAMPLE + SAMPLE.replace('Club games', '').repeat(450);

  test.each([
    ['UTF-8', Buffer.from(file)],
    ['UTF-16 with CRLF', encode(file.replaceAll('\n', '\r\n'), 'utf-16')],
    ['Windows-1252 with CR', encode(file.replaceAll('\n', '\r'), 'windows-1252')],
  ])('of %s import as the whole does', (_, bytes) => {
    const pieces = [...splitIntoPieces(bytes)];
    const outcomes: ReturnType<typeof read> = [];
    for (const { bytes, firstLine, firstIndex } of pieces) {
      expect(firstIndex).toBe(outcomes.length + 1);
      outcomes.push(
        ...read(bytes).map((each) => ('line' in each ? { ...each, line: each.line + firstLine - 1 } : each)),
      );
    }
    expect(outcomes).toEqual(read(file));
    expect(pieces.map(({ progress }) => Math.round(100 * progress))).toEqual([32, 63, 95, 100]);
  });

  test('a mutated file can be cut before any record', () => {
    const withoutLines = (text: string) => read(text).map((each) => ('line' in each ? each.detail : each));
    const check = (text: string) => {
      const starts = [...recordsOf(text)].flatMap((record) => record?.start ?? []);
      const parts = starts.map((start, index) => text.slice(index === 0 ? 0 : start, starts[index + 1]));
      expect(parts.flatMap(withoutLines)).toEqual(withoutLines(text));
    };
    fc.assert(fc.property(mutated, check), { seed: 22, numRuns: 500 });
  });

  test('long records make pieces of about 256 kB', () => {
    const pieces = [...splitIntoPieces(Buffer.from(`[Event "a"] 11-15 {${'x'.repeat(50_000)}} *\n`.repeat(13)))];
    expect(pieces.map(({ firstIndex, firstLine }) => [firstIndex, firstLine])).toEqual([
      [1, 1],
      [7, 7],
      [13, 13],
    ]);
  });

  test.each([0, 5_000_000])('%d bytes with no game give one small piece', (size) => {
    const pieces = [...splitIntoPieces(Buffer.alloc(size, '\0x'))];
    expect(pieces.map(({ bytes, progress }) => [bytes.length, progress])).toEqual([[Math.min(size, 256 * 1024), 1]]);
  });
});
