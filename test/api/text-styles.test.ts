import { bodyOf } from '../support/client';
import { startApi } from '../support/server';

const players = [{ name: 'Ada' }, { name: 'Bob' }];

test.each([
  ['connect-four', {}, '4 4', /^Legal moves: 1, 2, 3, 4, 5, 6, 7$/m, /Four of your chips/],
  ['checkers', { forcedCapture: false }, '11-15 22-18', /^Legal moves: 15x22, 7-11, /m, /not compulsory/],
  ['snakes-and-ladders', { dice: 'manual', finish: 'stay' }, '2 3', /^Moves so far: 2 3\n\n/m, /is not played/],
])('the full board of %s has all that a reader needs', async (type, options, moves, legal, rule) => {
  const api = await startApi();
  const game = await api.create({ type, options, moves, players });
  const boardIn = async (style: string) =>
    (await api.get(`/v1/games/${game.id}/board?format=text&style=${style}`)).text;
  const [full, plain, compact] = await Promise.all(['full', 'letters', 'compact'].map(boardIn));
  for (const part of [legal, rule, /^Key: /m, /^Seat 1: Ada plays .*\nSeat 2: Bob plays /m]) expect(full).toMatch(part);
  expect(full).toContain(`\nMoves so far: ${moves}\n`);
  expect(full).toContain(plain.split('\n\n')[0]);
  for (const text of [full, compact]) expect(text.endsWith(`\n\n${game.message}\n`)).toBe(true);
  expect(compact.trimEnd().split('\n').length).toBeLessThanOrEqual(22);
});

test('the full board follows a move, an earlier ply and the end of the game', async () => {
  const api = await startApi();
  const game = await api.create({ type: 'connect-four', moves: '12' });
  const query = '?format=text&style=full';
  expect((await api.act(game, `moves${query}`, { column: 3 })).text).toContain('Moves so far: 1 2 3\nLegal moves: 1');
  bodyOf(await api.act(game, 'resign'));
  expect((await api.get(`/v1/games/${game.id}/board${query}`)).text).toContain('1 2 3\n\nCongratulations');
  expect((await api.get(`/v1/games/${game.id}/board${query}&ply=0`)).text).toContain('none\nLegal moves: 1');
});
