import { shared } from '../support/cleanup';
import { bodyOf, outcomeOf } from '../support/client';
import { startHosted } from '../support/server';
import { watch } from '../support/stream';

const four = { type: 'connect-four' };
const sharedServer = shared(startHosted);

/** Two new players, and a way for the operator to seat them. */
async function setUp() {
  const server = await sharedServer();
  const [ada, bob] = [await server.api.newPlayer('Ada'), await server.api.newPlayer('Bob')];
  const assign = (fields: object = {}) =>
    server.operator.create({ ...four, players: [{ player: ada.id }, { player: bob.id }], ...fields });
  return { ...server, ada, bob, assign };
}

const idsOf = async (answer) => bodyOf(await answer).games.map(({ id }) => id);

describe('assigned seats', () => {
  test('start a game at once, which only the operator deletes, and whose rematch is not assigned', async () => {
    const { api, operator, ada, bob, assign } = await setUp();
    const clock = { initialSeconds: 600, incrementSeconds: 0.5 };
    const kept = { group: 'spring', competitive: true, clock };
    const game = await assign({ ...kept, players: [{ player: ada.id }, { player: bob.id, name: 'Table 2' }] });
    expect(game).toMatchObject({ ...kept, status: 'playing', assigned: true, deadline: expect.any(String) });
    expect(game.players).toMatchObject([
      { kind: 'human', name: 'Ada', playerId: ada.id, remainingMs: 600_000 },
      { kind: 'human', name: 'Table 2', playerId: bob.id },
    ]);
    expect(outcomeOf(await api.act(game, 'resign'))).toBe('401 token-required');
    await bob.act(await ada.step(game), 'resign');
    expect(bodyOf(await bob.act(game, 'rematch'), 201)).toMatchObject({ ...kept, assigned: false });
    expect(outcomeOf(await ada.send('DELETE', `/v1/games/${game.id}`))).toBe('403 forbidden');
    expect(outcomeOf(await operator.send('DELETE', `/v1/games/${game.id}`))).toBe('204');
  });

  test('are for the operator as itself, which has no seat of its own, and for players who exist', async () => {
    const { api, operator, actingAs, ada, bob } = await setUp();
    const create = async (client, players) => outcomeOf(await client.post('/v1/games', { ...four, players }));
    for (const client of [ada, actingAs(ada)])
      expect(await create(client, [{}, { player: bob.id }])).toBe('403 forbidden');
    expect(await create(api, [{}, { player: bob.id }])).toBe('401 token-required');
    for (const other of [{}, { player: 'nobody' }, { player: ada.id, open: true }]) {
      expect(await create(operator, [other, { player: bob.id }])).toBe('400 invalid-request');
    }
  });

  test('abort the game by resigning while another seat is open', async () => {
    const { ada, assign } = await setUp();
    const game = await assign({ players: [{ player: ada.id }, { open: true }] });
    expect(bodyOf(await ada.act(game, 'resign')).result).toEqual({ winner: null, reason: 'aborted' });
  });
});

test("a game's own turnSeconds, clock and group can be sent back, null too", async () => {
  const { api } = await sharedServer();
  for (const fields of [{}, { turnSeconds: 60, clock: { initialSeconds: 1000.5 }, group: 'Köln' }]) {
    const { turnSeconds, clock, group } = await api.create({ ...four, ...fields });
    expect(await api.create({ ...four, turnSeconds, clock, group })).toMatchObject({ turnSeconds, clock, group });
  }
});

describe('a competitive game', () => {
  test('has no analysis or review, for anybody, until it is over', async () => {
    const { api, operator, ada, assign } = await setUp();
    const game = await assign({ competitive: true, moves: '121212' });
    const ask = (client) =>
      Promise.all(
        ['analysis?ply=5&timeMs=1', 'review?timeMs=1'].map(async (route) =>
          outcomeOf(await client.get(`/v1/games/${game.id}/${route}`)),
        ),
      );
    for (const client of [api, ada, operator]) expect(await ask(client)).toEqual(['403 forbidden', '403 forbidden']);
    await ada.step(game);
    expect(await ask(api)).toEqual(['200', '200']);
  });

  test('has no takebacks, and one draw offer a ply, which outlives its own move', async () => {
    const { ada, bob, assign } = await setUp();
    const game = await assign({ competitive: true, moves: '12' });
    expect(outcomeOf(await ada.act(game, 'takeback'))).toBe('422 unsupported-action');
    await ada.act(game, 'draw');
    await bob.act(game, 'draw', { accept: false });
    expect(outcomeOf(await ada.act(game, 'draw'))).toBe('422 unsupported-action');
    await ada.step(game);
    await bob.act(game, 'draw');
    expect((await bob.step(game)).offer).toEqual({ kind: 'draw', seat: 2 });
    expect((await ada.step(game)).offer).toBeNull();
  });

  test('keeps the name that its maker gave a seat', async () => {
    const { ada, bob } = await setUp();
    const game = await ada.create({ ...four, competitive: true, players: [{}, { open: true, name: 'Table 2' }] });
    expect(bodyOf(await bob.act(game, 'join', { name: 'Ada' })).players[1].name).toBe('Table 2');
  });
});

describe('adjudication', () => {
  test('ends a game and its stream, and can be corrected', async () => {
    const { api, operator, assign } = await setUp();
    const game = await assign({ type: 'checkers', moves: '11-15' });
    const stream = await watch(api, game);
    expect(
      bodyOf(await operator.act(game, 'adjudicate', { outcome: 'win', winner: 2, note: 'No show.' })),
    ).toMatchObject({
      status: 'finished',
      message: 'Congratulations, Bob wins!',
      result: { winner: 2, reason: 'adjudication', note: 'No show.' },
      lastEvent: { kind: 'adjudicated', seat: null },
    });
    expect([await stream.ended, stream.versions()]).toEqual([true, [1, 2]]);

    const drawn = bodyOf(await operator.act(game, 'adjudicate', { outcome: 'draw' }));
    expect(drawn.result).toEqual({ winner: null, reason: 'adjudication' });
    expect(bodyOf(await operator.act(game, 'adjudicate', { outcome: 'abort', note: 'Void.' }))).toMatchObject({
      version: 4,
      message: 'The game was aborted.',
      result: { winner: null, reason: 'aborted', note: 'Void.' },
    });
    expect((await api.get(`/v1/games/${game.id}/pdn`)).text).toContain('[Result "*"]');
    expect((await watch(api, game, '?afterVersion=2')).status).toBe(204);
  });

  test('honours versions and keys, and needs a winner with a win alone', async () => {
    const { operator, assign } = await setUp();
    const game = await assign({ players: [{ open: true }, { open: true }] });
    const send = async (body, headers = {}) => outcomeOf(await operator.act(game, 'adjudicate', body, headers));
    for (const body of [{}, { outcome: 'win' }, { outcome: 'win', winner: 3 }, { outcome: 'draw', winner: 1 }]) {
      expect(await send(body)).toBe('400 invalid-request');
    }
    expect(await send({ outcome: 'abort', expectedVersion: 2 })).toBe('409 stale-version');
    expect(await send({ outcome: 'abort' }, { 'If-Match': '"2"' })).toBe('412 stale-version');
    const key = { 'Idempotency-Key': 'a' };
    expect([await send({ outcome: 'abort' }, key), await send({ outcome: 'abort' }, key)]).toEqual(['200', '200']);
    expect(await send({ outcome: 'draw' }, key)).toBe('422 idempotency-key-reused');
    expect((await operator.read(game)).version).toBe(2);
  });
});

test('one poll hears of invitations and turns, and an invitation can be declined', async () => {
  const { ada, bob, assign } = await setUp();
  const mine = (query: string) => idsOf(bob.get(`/v1/players/me/games?${query}`));
  const poll = mine('invited=true&myTurn=true&wait=50');
  await assign();
  const invitation = await ada.create({ ...four, players: [{}, { invite: bob.id }] });
  expect(await poll).toEqual([invitation.id]);
  const turn = await assign({ moves: '4' });
  expect([await mine('invited=true'), await mine('myTurn=true')]).toEqual([[invitation.id], [turn.id]]);
  expect(await mine('invited=true&myTurn=true')).toEqual([turn.id, invitation.id]);

  expect(bodyOf(await bob.act(invitation, 'decline'))).toMatchObject({
    result: { winner: null, reason: 'aborted' },
    lastEvent: { kind: 'invitation-declined', seat: 2 },
  });
  expect(await mine('invited=true')).toEqual([]);
  expect(outcomeOf(await bob.act(invitation, 'decline'))).toBe('409 game-finished');
  expect(outcomeOf(await bob.act(turn, 'decline'))).toBe('403 forbidden');
});

test("a game that is over when it is made is in no invitee's list", async () => {
  const { ada, bob } = await setUp();
  await ada.create({ ...four, moves: '1212121', players: [{}, { invite: bob.id }] });
  expect(await idsOf(bob.get('/v1/players/me/games'))).toEqual([]);
});

test('lists filter by group and by player, and show unlisted games to the operator alone', async () => {
  const { api, operator, ada, bob, assign } = await setUp();
  const group = "100% 'winter' & co";
  const [listed, unlisted] = [await assign({ group }), await assign({ group, listed: false })];
  const alone = await ada.create({ ...four, group: `${group}.` });
  const inGroup = `group=${encodeURIComponent(group)}`;
  expect(await idsOf(api.get(`/v1/games?${inGroup}`))).toEqual([listed.id]);
  expect(await idsOf(operator.get(`/v1/games?${inGroup}`))).toEqual([unlisted.id, listed.id]);
  expect(await idsOf(ada.get(`/v1/players/me/games?${inGroup}`))).toEqual([unlisted.id, listed.id]);
  expect(await idsOf(ada.get(`/v1/games?player=${ada.id}`))).toEqual([alone.id, listed.id]);
  expect(await idsOf(operator.get(`/v1/games?player=${bob.id}`))).toEqual([unlisted.id, listed.id]);
  expect(await idsOf(api.get(`/v1/games?player=${ada.id}&${inGroup}`))).toEqual([listed.id]);
  for (const query of ['player=nobody', 'player=', 'group='])
    expect(await idsOf(operator.get(`/v1/games?${query}`))).toEqual([]);
});

test.each([
  { ...four, moves: '445' },
  { type: 'checkers', options: { fen: 'B:W6,7,14,15:B2' }, moves: '2x9x18' },
  { type: 'snakes-and-ladders', options: { layout: 'classic', dice: 'manual' }, moves: '1 6 3' },
])('with include=moves, an entry has what makes its game again: $type', async (newGame) => {
  const { api, ada } = await setUp();
  const game = await ada.create(newGame);
  for (const path of [`/v1/games?player=${ada.id}`, '/v1/players/me/games?limit=1']) {
    expect(bodyOf(await ada.get(path)).games[0]).not.toHaveProperty('moves');
    const [{ type, options, moves }] = bodyOf(await ada.get(`${path}&include=moves`)).games;
    expect(await api.create({ type, options, moves })).toMatchObject({ board: game.board, ply: game.ply });
  }
});

test('a comment is kept with its move or roll, and exported', async () => {
  const { api } = await sharedServer();
  const [game, race] = [await api.create({ type: 'checkers' }), await api.create({ type: 'snakes-and-ladders' })];
  const move = (comment: string) => api.act(game, 'moves', { notation: '11-15', comment });
  expect(bodyOf(await move('x'.repeat(2001)), 400).errors).toMatchObject([{ field: 'comment' }]);
  expect(bodyOf(await move('Zoë’s best')).lastMove.comment).toBe('Zoë’s best');
  expect((await api.get(`/v1/games/${game.id}/pdn`)).text).toContain('11-15 {Zoë’s best}');
  await api.act(race, 'rolls', { comment: '🎲'.repeat(2000) });
  expect(bodyOf(await api.get(`/v1/games/${race.id}/moves`)).moves).toMatchObject([{ comment: '🎲'.repeat(2000) }]);
});
