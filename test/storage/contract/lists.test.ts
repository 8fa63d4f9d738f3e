import { seededRandom } from '../../../src/engine/random';
import type { Summary } from '../../../src/games/model/summary';
import type { ListQuery } from '../../../src/games/ports/store';
import { addPlayers, EVERY_GAME, idsOf, member, open, put, SUMMARY } from './support';

const PLAYERS = ['ada', 'bob', 'cy'];

function fits(game: Summary, { playerId, toMove, invited, listedOnly, group, types, statuses, archived }: ListQuery) {
  const own = game.members.find((each) => each.playerId === playerId);
  const isOwn = toMove || invited ? (toMove && game.turnPlayerId === playerId) || (invited && own?.isInvited) : own;
  return (
    (playerId === undefined || isOwn) &&
    (game.listed || !listedOnly) &&
    (group === undefined || group === game.group) &&
    (archived === undefined || archived === game.archived) &&
    types.includes(game.type) &&
    statuses.includes(game.status)
  );
}

test('after random writes and removals, every list, summary and record is that of a plain model', async () => {
  const storage = await open();
  const { games } = storage;
  await addPlayers(storage, ...PLAYERS);
  const random = seededRandom(13);
  const pick = <Value>(...values: Value[]) => values[random(values.length)];

  function anySummary(): Summary {
    const status = pick(...EVERY_GAME.statuses);
    const members = PLAYERS.filter(() => random(3) > 0).map((id) =>
      member(id, {
        isInvited: status === 'waiting' && pick(true, false),
        outcome: status === 'finished' ? pick('won', 'drawn', 'lost', null) : null,
      }),
    );
    const turnPlayerId = status === 'playing' ? pick(null, ...members.map(({ playerId }) => playerId)) : null;
    const [type, listed, archived] = [pick(...EVERY_GAME.types), pick(true, false), pick(true, false, false)];
    return { ...SUMMARY, type, listed, archived, status, members, turnPlayerId, group: pick(null, 'Cup', 'cup é') };
  }

  const model = new Map<string, Summary>();
  const ids = Array.from({ length: 120 }, (_, n) => `game${n + 1}`);
  for (const version of [1, 2]) {
    await Promise.all(ids.map((id) => put(games, id, version, model.set(id, anySummary()).get(id))));
  }
  const removed = ids.filter(() => random(6) === 0);
  await Promise.all(removed.map((id) => model.delete(id) && games.remove({ id, version: 2 }, 0)));

  expect(await games.summaries(ids)).toEqual(ids.map((id) => model.get(id)));
  const queries = Array.from({ length: 400 }, (): ListQuery => {
    const playerId = pick(undefined, ...PLAYERS);
    const [toMove, invited] = [0, 1].map(() => playerId !== undefined && random(3) === 0);
    return {
      ...{ playerId, toMove, invited, listedOnly: !toMove && pick(true, false) },
      group: pick(undefined, undefined, 'Cup', 'cup é', 'cup'),
      types: pick(EVERY_GAME.types, [pick(...EVERY_GAME.types)]),
      statuses: pick(EVERY_GAME.statuses, [pick(...EVERY_GAME.statuses)]),
      archived: pick(undefined, true, false),
      before: pick(undefined, 1 + random(ids.length)),
      limit: pick(1, 3, 100),
    };
  });
  const expected = queries.map((query) =>
    ids
      .filter((id, n) => n + 1 < (query.before ?? Infinity) && model.has(id) && fits(model.get(id)!, query))
      .reverse()
      .slice(0, query.limit),
  );
  expect(expected.filter(({ length }) => length > 1).length).toBeGreaterThan(50);
  expect((await Promise.all(queries.map((query) => games.list(query)))).map(idsOf)).toEqual(expected);

  for (const id of PLAYERS) {
    const record = await games.recordOf(id);
    for (const type of EVERY_GAME.types) {
      const own = [...model.values()].flatMap((game) => (game.type === type ? game.members : []));
      const count = (outcome: string) => own.filter((each) => each.playerId === id && each.outcome === outcome).length;
      expect(record[type]).toEqual({ won: count('won'), drawn: count('drawn'), lost: count('lost') });
    }
  }
  expect(await games.verify()).toEqual([]);
});

test('a write that changes no list keeps the members, and still passes the turn', async () => {
  const storage = await open();
  await addPlayers(storage, 'ada', 'bob');
  const members = [member('ada'), member('bob')];
  await put(storage.games, 'a', 1, { members, turnPlayerId: 'ada' });
  await put(storage.games, 'a', 2, { members, turnPlayerId: 'bob' }, { changesLists: false });
  const list = async (playerId: string, toMove: boolean) =>
    idsOf(await storage.games.list({ ...EVERY_GAME, playerId, toMove }));
  expect([await list('ada', false), await list('ada', true), await list('bob', true)]).toEqual([['a'], [], ['a']]);
});

test("a scan goes oldest first, a page at a time, and finds the games in a player's past too", async () => {
  const storage = await open();
  const { games } = storage;
  await addPlayers(storage, 'ada');
  await put(games, 'a', 1, { members: [member('ada')], status: 'finished' }, { pastPlayerIds: ['ada'] });
  await put(games, 'b');
  await put(games, 'c', 1, {}, { pastPlayerIds: ['ada', 'nobody'] });
  await put(games, 'c', 2);
  await put(games, 'd', 1, { members: [member('ada')] });
  const scan = async (after: number, limit: number, only?: 'unbuilt' | { playerId: string }) =>
    idsOf(await games.scan({ after, limit, only })).join('');
  const ada = { playerId: 'ada' };
  expect([await scan(0, 3), await scan(3, 3), await scan(0, 9, 'unbuilt')]).toEqual(['abc', 'd', '']);
  expect([await scan(0, 2, ada), await scan(1, 9, ada), await scan(4, 9, ada)]).toEqual(['ac', 'cd', '']);
  expect(idsOf(await games.list({ ...EVERY_GAME, ...ada }))).toEqual(['d', 'a']);
});
