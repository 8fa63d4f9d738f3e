import { shared } from '../support/cleanup';
import { bodyOf, outcomeOf } from '../support/client';
import { startApi } from '../support/server';

const sharedApi = shared(startApi);
const CALLERS = ['player', 'opponent', 'stranger', 'no token', 'bad token'];
const [NO, TURN, WAIT, OVER] = ['403 forbidden', '409 not-your-turn', '409 game-not-started', '409 game-finished'];
const [TAKEN, EARLY] = ['409 seat-taken', '409 game-not-finished'];

// The player made the game, sits in seat 1 and is to move. In a waiting game the opponent is invited but has not joined.
// No token is always token-required, and a bad one invalid-token.
// prettier-ignore
const OUTCOMES = {
  //          waiting              playing                finished
  //          player opponent stranger
  moves:    [[WAIT, NO, NO],       ['200', TURN, NO],     [OVER, OVER, NO]],
  rolls:    [[WAIT, NO, NO],       ['200', TURN, NO],     [OVER, OVER, NO]],
  resign:   [['200', NO, NO],      ['200', '200', NO],    [OVER, OVER, NO]],
  draw:     [[WAIT, NO, NO],       ['200', '200', NO],    [OVER, OVER, NO]],
  takeback: [[WAIT, NO, NO],       ['200', '200', NO],    [OVER, OVER, NO]],
  join:     [['200', '200', TAKEN], ['200', '200', TAKEN], ['200', '200', OVER]],
  rematch:  [[EARLY, NO, NO],      [EARLY, EARLY, NO],    ['201', '201', NO]],
  delete:   [['204', NO, NO],      [NO, NO, NO],          [NO, NO, NO]],
};

const cases = Object.entries(OUTCOMES).flatMap(([action, rows]) =>
  ['waiting', 'playing', 'finished'].map((status, n) => ({ action, status, expected: rows[n] })),
);

test.each(cases)('$action in a $status game', async ({ action, status, expected }) => {
  const api = await sharedApi();
  const [player, opponent, stranger] = [await api.newPlayer(), await api.newPlayer(), await api.newPlayer()];
  const outcomes = [];
  for (const [n, caller] of [player, opponent, stranger, api, api.withToken('th_wrong')].entries()) {
    const rules = action === 'rolls' ? { type: 'snakes-and-ladders' } : { type: 'connect-four', moves: '12' };
    const made = await player.create({ ...rules, players: [{}, { invite: opponent.id }] });
    if (status !== 'waiting') await opponent.act(made, 'join');
    if (status === 'finished') await opponent.act(made, 'resign');
    const before = await api.read(made);
    expect(before.status).toBe(status);

    const body = action === 'moves' ? { column: 4 } : undefined;
    const answer = await (action === 'delete'
      ? caller.send('DELETE', `/v1/games/${made.id}`)
      : caller.act(made, action, body));
    outcomes.push([CALLERS[n], outcomeOf(answer)]);
    if (!answer.ok) expect(await api.read(made)).toEqual(before);
    if (answer.status === 403) {
      expect(answer.body.detail.includes('/join')).toBe(
        status === 'waiting' && caller === opponent && action !== 'delete',
      );
      expect(answer.body.detail.includes('resign')).toBe(status === 'playing' && caller === player);
    }
    if (answer.status === 401) expect(answer.headers['www-authenticate']).toMatch(/^Bearer/);
  }
  expect(outcomes).toEqual(
    [...expected, '401 token-required', '401 invalid-token'].map((outcome, n) => [CALLERS[n], outcome]),
  );
});

test.each(['moves', 'resign', 'draw', 'takeback'])(
  "nobody can name another's seat, or a bot's, in %s",
  async (action) => {
    const api = await sharedApi();
    const [ada, bob] = [await api.newPlayer(), await api.newPlayer()];
    const apart = await ada.create({ type: 'connect-four', moves: '12', players: [{}, { open: true }] });
    await bob.act(apart, 'join');
    const shared = await api.create({ type: 'connect-four', moves: '12', players: [{}, { bot: 'easy' }] });
    const body = action === 'moves' ? { column: 1 } : {};
    expect(outcomeOf(await bob.act(apart, action, { ...body, seat: 1, expectedVersion: 9 }))).toBe(NO);
    expect(outcomeOf(await api.act(shared, action, { ...body, seat: 2 }))).toBe(NO);
  },
);

test('anybody plays at a shared table, and may delete it', async () => {
  const api = await sharedApi();
  const ada = await api.newPlayer();
  const game = await api.step(await ada.step(await api.create({ type: 'checkers' })));
  expect(game).toMatchObject({ ply: 2, players: [{ playerId: null }, { playerId: null }] });
  expect(outcomeOf(await ada.send('DELETE', `/v1/games/${game.id}`))).toBe('204');
  expect(outcomeOf(await api.post('/v1/games', { type: 'checkers', players: [{}, { open: true }] }))).toBe(
    '401 token-required',
  );
});

test('a maker who sits alone may delete a game in play', async () => {
  const ada = await (await sharedApi()).newPlayer();
  const game = await ada.step(await ada.create({ type: 'checkers' }));
  expect(outcomeOf(await ada.send('DELETE', `/v1/games/${game.id}`, undefined, { 'If-Match': '"1"' }))).toBe(
    '412 stale-version',
  );
  expect(outcomeOf(await ada.send('DELETE', `/v1/games/${game.id}`))).toBe('204');
});

test.each(['Bearer wrong', 'Bearer', 'Basic YTpi', ''])(
  'the header %j is refused first, on reads too',
  async (Authorization) => {
    const api = await sharedApi();
    expect(outcomeOf(await api.get('/v1/game-types', { Authorization }))).toBe('401 invalid-token');
    expect(outcomeOf(await api.post('/v1/games/none/moves', '{', { Authorization }))).toBe('401 invalid-token');
    expect(bodyOf(await api.get('/health', { Authorization }))).toEqual({ status: 'ok' });
  },
);
