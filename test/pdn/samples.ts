import fc from 'fast-check';

export const SAMPLE = `Club games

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
export const mutated = fc
  .array(mutation, { minLength: 1, maxLength: 8 })
  .map((changes) =>
    changes.reduce((text, { at, cut, scrap }) => text.slice(0, at) + scrap + text.slice(at + cut), SAMPLE),
  );
