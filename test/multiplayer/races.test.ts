import { tempDatabase } from '../support/cleanup';
import { bodyOf, outcomeOf } from '../support/client';
import { serve } from '../support/command';
import { watch } from '../support/stream';
import { seatTwo } from './table';

const twenty = <Value>(task: (n: number) => Promise<Value>) =>
  Promise.all(Array.from({ length: 20 }, (_, n) => task(n)));

async function serveMany(count: number) {
  const db = tempDatabase();
  return Promise.all(Array.from({ length: count }, () => serve(db)));
}

test.each([1, 2])('races in %i process(es) have one winner', async (count) => {
  const servers = await serveMany(count);
  const [first] = servers;
  const players = await twenty((n) => servers[n % count].newPlayer());

  for (let round = 0; round < 3; round++) {
    const open = await (await first.newPlayer()).create({ type: 'checkers', players: [{}, { open: true }] });
    const joins = await twenty((n) => players[n].act(open, 'join'));
    expect(joins.map(outcomeOf).sort()).toEqual(['200', ...Array(19).fill('409 seat-taken')]);
    expect((await first.read(open)).players[1].playerId).toBe(players[joins.findIndex(({ ok }) => ok)].id);

    const shared = await first.create({ type: 'connect-four' });
    const moves = await twenty((n) =>
      servers[n % count].act(shared, 'moves', { column: 1 + (n % 7), expectedVersion: 1 }),
    );
    expect(moves.map(outcomeOf).sort()).toEqual(['200', ...Array(19).fill('409 stale-version')]);
    for (const server of servers) expect(await server.read(shared)).toEqual(moves.find(({ ok }) => ok)!.body);

    const made = await twenty((n) =>
      servers[n % count].post('/v1/games', { type: 'snakes-and-ladders' }, { 'Idempotency-Key': `${round}` }),
    );
    expect(new Set(made.map((answer) => bodyOf(answer, 201).id)).size).toBe(1);
  }

  const race = await first.create({ type: 'snakes-and-ladders' });
  const key = { 'Idempotency-Key': 'one roll' };
  const rolls = await twenty((n) => servers[n % count].act(race, 'rolls', undefined, key));
  expect(rolls.filter(({ headers }) => !headers['idempotency-replayed'])).toHaveLength(1);
  await Promise.all(servers.map((server) => server.kill()));
  const restarted = await serve(first.db);
  rolls.push(...(await twenty(() => restarted.act(race, 'rolls', undefined, key))));
  const stored = await restarted.read(race);
  expect(stored.ply).toBe(1);
  for (const answer of rolls) expect(bodyOf(answer)).toEqual(stored);
});

test('a move is judged on the latest version, whichever process wrote that', async () => {
  const [here, there] = await serveMany(2);
  const game = await here.create({ type: 'connect-four' });
  for (let ply = 1; ply <= 6; ply++) {
    const move = { column: 4, ...(ply % 3 === 0 && { expectedVersion: ply }) };
    expect(bodyOf(await (ply % 2 ? there : here).act(game, 'moves', move))).toMatchObject({ ply, version: ply + 1 });
  }
  expect(outcomeOf(await there.act(game, 'moves', { column: 4 }))).toBe('422 illegal-move');
  await there.send('DELETE', `/v1/games/${game.id}`);
  expect(outcomeOf(await here.act(game, 'moves', { column: 1 }))).toBe('404 game-not-found');
});

test('watchers on one process hear of what happens on another', async () => {
  const [here, there] = await serveMany(2);
  const { ada, bob, game } = await seatTwo(there);
  const doomed = await there.create({ type: 'checkers' });
  const [stream, last] = [await watch(here, game), await watch(here, doomed)];
  const myTurn = here.withToken(bob.token).get('/v1/players/me/games?myTurn=true&wait=50');
  await ada.step(game);
  expect(bodyOf(await myTurn).games).toMatchObject([{ id: game.id }]);

  await ada.act(await bob.step(game), 'resign');
  await there.send('DELETE', `/v1/games/${doomed.id}`);
  await Promise.all([stream.ended, last.ended]);
  expect([stream.versions(), last.isDeleted]).toEqual([[2, 3, 4, 5], true]);

  await ada.post('/v1/players/me/token');
  expect(outcomeOf(await here.withToken(ada.token).get('/v1/players/me'))).toBe('401 invalid-token');
});
