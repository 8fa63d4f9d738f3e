import { bodyOf, outcomeOf } from '../support/client';
import { eventually } from '../support/eventually';
import { startHosted } from '../support/server';

const four = { type: 'connect-four' };

async function setUp(settings = {}) {
  const server = await startHosted(settings);
  const changes = async (query = '') => bodyOf(await server.operator.get(`/v1/changes?${query}`));
  return { ...server, changes };
}

const versionsOf = ({ games }) => games.map(({ id, version }) => [id, version]);

test('each changed game comes once, as it is now, oldest change first; and a cursor outlives a restart', async () => {
  const { api, changes } = await setUp();
  expect(await changes()).toEqual({ games: [], deleted: [], cursor: expect.any(String) });
  const [a, b, c] = [await api.create(four), await api.create({ ...four, listed: false }), await api.create(four)];
  await api.step(await api.step(a));
  const first = await changes('limit=2');
  const second = await changes(`after=${first.cursor}&include=moves`);
  expect([...versionsOf(first), ...versionsOf(second)]).toEqual([
    [b.id, 1],
    [c.id, 1],
    [a.id, 3],
  ]);
  expect(second.games).toMatchObject([{ moves: expect.stringMatching(/^1 ?1$/), options: {} }]);

  await api.send('DELETE', `/v1/games/${c.id}`);
  await api.step(b);
  await api.close();
  const restarted = await setUp({ db: api.db });
  const third = await restarted.changes(`after=${second.cursor}`);
  expect([versionsOf(third), third.deleted]).toEqual([[[b.id, 2]], [c.id]]);
  expect(await restarted.changes(`after=${third.cursor}`)).toEqual({ games: [], deleted: [], cursor: third.cursor });
});

test('after=now skips the past, and waits for the next change or deletion', async () => {
  const { api, operator, changes } = await setUp();
  const game = await api.create(four);
  expect((await changes('after=now&wait=0.01')).games).toEqual([]);
  const poll = changes('after=now&wait=50');
  await eventually(async () => expect((await operator.get('/metrics')).text).toMatch(/^turnhall_watchers 1$/m));
  await api.step(game);
  expect(versionsOf(await poll)).toEqual([[game.id, 2]]);

  const next = changes(`after=${(await poll).cursor}&wait=50`);
  await api.send('DELETE', `/v1/games/${game.id}`);
  expect(await next).toMatchObject({ games: [], deleted: [game.id] });
});

test('a cursor that is ahead of the database has expired, and one that is no cursor is refused', async () => {
  const [older, newer] = [await setUp(), await setUp()];
  await newer.api.create(four);
  const ask = async (query: string) => outcomeOf(await older.operator.get(`/v1/changes?${query}`));
  expect(await ask(`after=${(await newer.changes()).cursor}&wait=50`)).toBe('410 cursor-expired');
  for (const query of ['after=yesterday', 'after=', 'limit=1001']) expect(await ask(query)).toBe('400 invalid-request');
  expect(await ask('limit=1000')).toBe('200');
});
