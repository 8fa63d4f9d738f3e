import { join } from 'node:path';
import { tempDatabase } from '../support/cleanup';
import { bodyOf, outcomeOf, type Client } from '../support/client';
import { launch, serve } from '../support/command';
import { eventually } from '../support/eventually';
import { startApi } from '../support/server';
import { storedBytes } from '../support/stored';
import { watch } from '../support/stream';
import { seatTwo } from './table';

const idsOf = async (player: Client, query = '') =>
  bodyOf(await player.get(`/v1/players/me/games${query}`)).games.map(({ id }) => id);

test('a player has an id, perhaps a name, and one token at a time', async () => {
  const api = await startApi();
  expect(bodyOf(await api.post('/v1/players'), 201)).toMatchObject({
    name: null,
    token: expect.stringMatching(/[0-9a-f]{64}/),
  });
  expect(outcomeOf(await api.get('/v1/players/me'))).toBe('401 token-required');

  const ada = await api.newPlayer(' Ada ');
  const answers = await Promise.all([1, 2].map(() => ada.post('/v1/players/me/token')));
  expect(answers.map(outcomeOf).sort()).toEqual(['200', '401 invalid-token']);
  const { token } = answers.find(({ ok }) => ok)!.body;
  expect(outcomeOf(await ada.get('/v1/players/me'))).toBe('401 invalid-token');
  expect(bodyOf(await api.withToken(token).get('/v1/players/me'))).toEqual({ id: ada.id, name: 'Ada' });
});

test('seats are open, invited or the maker’s, and are named as the contract says', async () => {
  const api = await startApi();
  const [ada, bob, cy] = [await api.newPlayer('Ada'), await api.newPlayer('Bob'), await api.newPlayer('Cy')];
  const players = [{ open: true }, {}, {}, { invite: bob.id }, { invite: bob.id }, { open: true, name: 'Guest' }];
  const game = await ada.create({ type: 'snakes-and-ladders', players });
  expect(game).toMatchObject({ status: 'waiting', turn: null, message: 'Waiting for players.' });

  expect(outcomeOf(await cy.act(game, 'join', { seat: 4 }))).toBe('409 seat-taken');
  expect(outcomeOf(await cy.act(game, 'join', { seat: 7 }))).toBe('400 invalid-request');
  const joined = bodyOf(await cy.act(game, 'join', { seat: 6 }));
  expect(bodyOf(await cy.act(game, 'join'))).toEqual(joined);
  expect(bodyOf(await bob.act(game, 'join'))).toMatchObject({ version: 3, lastEvent: { kind: 'joined', seat: 4 } });
  const full = bodyOf(await (await api.newPlayer('Di')).act(game, 'join', { name: 'Diana' }));
  expect(full).toMatchObject({ status: 'playing', turn: 1 });
  expect(full.players.map(({ name }) => name)).toEqual(['Diana', 'Ada', 'Player3', 'Bob', 'Player5', 'Guest']);
});

test.each([
  [{ invite: 'nobody' }, 'players[1].invite'],
  [{ open: true, bot: 'easy' }, 'players[1]'],
])('the seat %j is refused', async (seat, field) => {
  const ada = await (await startApi()).newPlayer();
  expect(bodyOf(await ada.post('/v1/games', { type: 'checkers', players: [{}, seat] }), 400).errors).toMatchObject([
    { field },
  ]);
});

test('resigning from a waiting game opens the seat to anyone', async () => {
  const api = await startApi();
  const [ada, bob] = [await api.newPlayer('Ada'), await api.newPlayer('Bob')];
  const game = await ada.create({ type: 'snakes-and-ladders', players: [{}, { invite: bob.id }, { open: true }] });
  await bob.act(game, 'join');
  expect(bodyOf(await bob.act(game, 'resign')).players[1]).toMatchObject({
    kind: 'open',
    playerId: null,
    name: 'Player2',
    left: false,
  });
  expect(await idsOf(bob)).toEqual([]);
});

test('my games are those that I made, sit in or am invited to', async () => {
  const api = await startApi();
  const { ada, bob, game } = await seatTwo(api, { type: 'connect-four', listed: false });
  const invited = await ada.create({ type: 'checkers', players: [{ open: true }, { invite: bob.id }] });
  await api.create({ type: 'checkers' });
  for (const player of [ada, bob]) expect(await idsOf(player)).toEqual([invited.id, game.id]);
  expect(await idsOf(bob, '?status=waiting')).toEqual([invited.id]);
  expect(await idsOf(bob, '?type=connect-four&status=playing')).toEqual([game.id]);
  expect([await idsOf(ada, '?myTurn=true'), await idsOf(bob, '?myTurn=true&wait=0.05')]).toEqual([[game.id], []]);

  const waiting = idsOf(bob, '?myTurn=true&wait=50');
  await ada.step(game);
  expect([await waiting, await idsOf(ada, '?myTurn=true')]).toEqual([[game.id], []]);
});

test('a long poll whose token is replaced learns nothing more', async () => {
  const api = await startApi({}, { waitLimits: { inAll: 1, perAddress: 1 } });
  const ada = await api.newPlayer('Ada');
  const polls = [1, 2].map(async () => outcomeOf(await ada.get('/v1/players/me/games?wait=50')));
  // One finds no room, so the other is waiting.
  await Promise.race(polls);
  await api.withToken(bodyOf(await ada.post('/v1/players/me/token')).token).create({ type: 'checkers' });
  expect((await Promise.all(polls)).sort()).toEqual(['401 invalid-token', '503 unavailable']);
});

test('no token reaches the log, a stream, an answer or the database files', async () => {
  const server = await serve(tempDatabase(), '--log-level', 'trace');
  const { ada, bob, game } = await seatTwo(server);
  const stream = await watch(ada, game, '?afterVersion=0');
  const answers = [
    await ada.act(game, 'moves', { column: 1 }, { 'Idempotency-Key': ada.token }),
    await bob.act(game, 'resign'),
    await ada.get(`/v1/games/${ada.token}?token=${ada.token}`),
    await ada.get(`/${ada.token}`),
    await ada.post('/v1/games', `{"type": ${ada.token}`),
    await server.get('/v1/players/me', { Authorization: ada.token }),
    await ada.get('/v1/players/me/games'),
  ];
  const { token } = bodyOf(await bob.post('/v1/players/me/token'));
  await stream.ended;
  await eventually(() => expect(server.output.stdout).toContain('/v1/players/me/token'));
  const { stdout, stderr } = await server.kill();

  const stored = storedBytes(server.db);
  const everything = [
    stdout,
    stderr,
    stream.text,
    ...answers.map(({ text }) => text),
    stored.toString('latin1'),
    stored.toString('hex'),
  ].join();
  expect(everything).toContain(ada.id);
  for (const secret of [ada.token, bob.token, token]) expect(everything.includes(secret.slice(-64))).toBe(false);
});

test('two copies of the bot in the docs play all their games against each other', async () => {
  const api = await startApi();
  const [ada, bob] = [await api.newPlayer(), await api.newPlayer()];
  const games = [];
  for (const type of ['connect-four', 'snakes-and-ladders', 'checkers']) {
    games.push(await ada.create({ type, players: [{}, { open: true }] }));
    await bob.act(games.at(-1), 'join');
  }
  const bots = [ada, bob].map(({ token }) =>
    launch(process.execPath, [join(__dirname, '../../docs/bot.mjs')], {
      env: { TURNHALL_URL: api.url, TURNHALL_TOKEN: token },
    }),
  );
  await eventually(async () => expect(await idsOf(ada, '?status=finished')).toHaveLength(games.length));
  expect(bots.map(({ output }) => output.stderr)).toEqual(['', '']);
});
