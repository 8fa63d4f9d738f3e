import { outline, read, readGame } from './support';

const FIRST = '[Event "a"]\n1. 11-15 23-19';

describe.each([' *\n\n', ' *\n', '*\n\n', ' 1-0\n\n', ' 1-0\n', ' 1-0 ', ' Drawn\n'])('after %j', (ending) => {
  test.each([
    'Round 2, opening 9-14',
    'Games 11-20',
    'Game 2: 9-14 Double Corner',
    'Game 2: 9-14 1-0',
    'Smith v Jones, 9-14, 1/2-1/2',
    'Best now is 9-13.',
    'Ballot 9-14 22-18 5-9',
    'Openings 11-15, 9-14 and 10-15',
  ])('%j is prose', (prose) => {
    for (const next of ['[Event "b"]\n1. 9-14 22-18 *', '1. 9-14 22-18 *']) {
      const file = `${FIRST}${ending}${prose}\n\n${next}`;
      expect(outline(file)).toEqual(['11-15 23-19', '9-14 22-18']);
      expect(read(file)[0]).toMatchObject({ moves: [{}, { comment: prose }] });
    }
  });
});

test.each([
  [' *', undefined],
  [' 1-0', { winner: 1, reason: 'recorded' }],
  [' Drawn', { winner: null, reason: 'recorded' }],
])('the score in a heading is not that of a game that ended in %j', (ending, result) => {
  expect(read(`${FIRST}${ending}\n\nJones - Smith 0-1\n1. 9-14 22-18 *`)).toMatchObject([
    { result, moves: [{}, { comment: expect.stringContaining('Jones - Smith 0-1') }] },
    { result: undefined },
  ]);
});

test('a score in a paragraph of its own is the result if the tag agrees', () => {
  expect(readGame(`[Result "1-0"] ${FIRST}\n\nWhite resigns 1-0`).result).toEqual({ winner: 1, reason: 'recorded' });
});

test('a star on the last move ends the game if another opens after an empty line', () => {
  expect(outline('[Event "a"]\n11-15 23-19*\n\n9-14 22-17 1-0')).toEqual(['11-15 23-19', '9-14 22-17']);
});

test('a bad game with no tags is not taken for prose', () => {
  expect(outline(`${FIRST} 1-0\n\n11-15 23-l9 8-11\n\n[Event "b"] 9-13`)).toEqual(['11-15 23-19', 4, '9-13']);
});

test.each([
  ['\n', '\n\n'],
  ['\n', '\n'],
  ['\n\n', '\n\n'],
  [' *\n', '\n\nRound two\n\n'],
])('a Result tag below the moves, between %j and %j, is theirs', (before, after) => {
  const file = `${FIRST}${before}[Result "1-0"]${after}[Event "b"]\n1. 9-13 22-18${before}[Result "0-1"]`;
  expect(read(file)).toMatchObject([
    { metadata: { Event: 'a' }, result: { winner: 1 } },
    { metadata: { Event: 'b' }, result: { winner: 2 } },
  ]);
});

test.each([
  ['\n[Site "x"]\n\n', [{ Event: 'a', Site: 'x' }, { Event: 'b' }]],
  ['\n[Site "x"]\n', [{ Event: 'a' }, { Event: 'b', Site: 'x' }]],
  ['\n\n[Result "1-0"]\n', [{ Event: 'a' }, { Event: 'b', Result: '1-0' }]],
])('the tag in %j goes to the game that it touches', (between, tags) => {
  const games = read(`${FIRST}${between}[Event "b"] 9-13`);
  expect(games.map((game) => 'metadata' in game && game.metadata)).toEqual(tags);
});

test.each(['[Event "a"] [Black "A"] 1-0', '[Event "a"] 1-0\n[Black "A"]'])('the moves below %j are its own', (tags) => {
  expect(readGame(`${tags}\n1. 11-15 23-19`)).toMatchObject({
    names: ['A', 'White'],
    moves: [{}, {}],
    result: { winner: 1 },
  });
});

test('a set-up may start at any number', () => {
  expect(outline(`${FIRST}\n\n[FEN "W:W22:B9"]\n23... 22-18 24. 9-14`)).toEqual(['11-15 23-19', '22-18 9-14']);
});
