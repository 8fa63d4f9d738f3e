import { bodyOf, outcomeOf } from '../support/client';
import { eventually } from '../support/eventually';
import { manualClock, startHosted } from '../support/server';

const DAY = 24 * 60 * 60;

test('games that nobody has changed for --keep-days are deleted, and the feed says so', async () => {
  const time = manualClock();
  const { api, operator } = await startHosted({ keepDays: 10 }, time);
  const [played, idle] = [await api.create({ type: 'checkers' }), await api.create({ type: 'checkers' })];
  time.advance(9 * DAY);
  await api.step(played);
  const { cursor } = bodyOf(await operator.get('/v1/changes'));
  time.advance(2 * DAY);
  expect(bodyOf(await operator.get(`/v1/changes?after=${cursor}&wait=50`))).toMatchObject({ deleted: [idle.id] });
  expect(bodyOf(await api.get('/v1/games')).games).toMatchObject([{ id: played.id }]);
});

test('a cursor expires only when it would miss a deletion, and a bulk export never does', async () => {
  const time = manualClock();
  const { api, operator } = await startHosted({}, time);
  const changes = (query: string) => operator.get(`/v1/changes?${query}`);
  const games = [];
  for (let count = 0; count < 3; count++) games.push(await api.create({ type: 'checkers' }));
  const before = bodyOf(await changes('after=now')).cursor;
  await api.send('DELETE', `/v1/games/${games[2].id}`);
  const after = bodyOf(await changes(`after=${before}`)).cursor;

  time.advance(32 * DAY);
  await eventually(async () => expect(outcomeOf(await changes(`after=${before}`))).toBe('410 cursor-expired'));
  expect(outcomeOf(await changes(`after=${after}`))).toBe('200');
  const first = bodyOf(await changes('limit=1'));
  const rest = bodyOf(await changes(`after=${first.cursor}`));
  expect([...first.games, ...rest.games].map(({ id }) => id)).toEqual([games[0].id, games[1].id]);
});

test('a game made after the newest were deleted is not behind an old cursor', async () => {
  const { api } = await startHosted();
  const games = [];
  for (let count = 0; count < 3; count++) games.push(await api.create({ type: 'checkers' }));
  const { nextCursor } = bodyOf(await api.get('/v1/games?limit=1'));
  for (const { id } of games.slice(1)) await api.send('DELETE', `/v1/games/${id}`);
  await api.create({ type: 'checkers' });
  expect(bodyOf(await api.get(`/v1/games?cursor=${nextCursor}`)).games).toMatchObject([{ id: games[0].id }]);
});
