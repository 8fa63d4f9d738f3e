import { bodyOf, outcomeOf } from '../support/client';
import { eventually } from '../support/eventually';
import { startApi } from '../support/server';
import { watch } from '../support/stream';

const four = { type: 'connect-four' };

test('a stream starts with the game as it is, and ends with the version that finishes it', async () => {
  const api = await startApi();
  const game = await api.step(await api.create(four));
  const stream = await watch(api, game);
  expect(stream.headers['x-accel-buffering']).toBe('no');
  const versions = [game, await api.step(game), bodyOf(await api.act(game, 'resign'))];
  expect(await stream.ended).toBe(true);
  expect(stream.games).toEqual(versions);
});

// Version 4 finishes this game, and version 5 is its rematch.
test.each([
  ['', {}, [5]],
  ['?afterVersion=0', {}, [1, 2, 3, 4]],
  ['?afterVersion=3', {}, [4]],
  ['?afterVersion=0', { 'Last-Event-ID': '2' }, [3, 4]],
  ['', { 'Last-Event-ID': '4' }, 204],
  ['?afterVersion=5', {}, 204],
  ['?afterVersion=6', {}, [5]],
  ['', { 'Last-Event-ID': 'x' }, 400],
])('a finished game, asked with %j and %j, gives %j', async (query, headers, expected) => {
  const api = await startApi();
  const game = await api.step(await api.step(await api.create(four)));
  for (const action of ['resign', 'rematch']) await api.act(game, action);
  const stream = await watch(api, game, query, headers);
  await stream.ended;
  expect(stream.status === 200 ? stream.versions() : stream.status).toEqual(expected);
});

test('catching up on a long game while it goes on skips and repeats nothing', async () => {
  const api = await startApi();
  const game = await api.create(four);
  const churn = async (rounds: number) => {
    for (let round = 0; round < rounds; round++) await api.act(await api.step(game), 'takeback');
  };
  await churn(140);
  const [stream] = await Promise.all([watch(api, game, '?afterVersion=10'), churn(10)]);
  await stream.reach(301);
  expect(stream.versions()).toEqual(Array.from({ length: 291 }, (_, n) => n + 11));
});

test('deleting a game ends its stream and its long poll', async () => {
  const api = await startApi();
  const game = await api.create(four);
  const poll = api.get(`/v1/games/${game.id}?afterVersion=1&wait=50`);
  const stream = await watch(api, game);
  await api.send('DELETE', `/v1/games/${game.id}`);
  await stream.ended;
  expect(stream.text).toMatch(/event: deleted\ndata: \{\}\n\n$/);
  expect(outcomeOf(await poll)).toBe('404 game-not-found');
});

test('a long poll answers when the version rises, or with the game as it is when its time is up', async () => {
  const api = await startApi();
  const game = await api.create(four);
  const poll = api.get(`/v1/games/${game.id}?afterVersion=2&wait=50`);
  expect(bodyOf(await api.get(`/v1/games/${game.id}?afterVersion=1&wait=0.05`))).toEqual(game);
  const third = await api.step(await api.step(game));
  expect(bodyOf(await poll)).toEqual(third);
});

test('watchers are bounded, in all and for each address, and one that leaves makes room', async () => {
  const api = await startApi({ trustProxy: 1 }, { waitLimits: { inAll: 3, perAddress: 2 } });
  const game = await api.create(four);
  const from = (n: number) => watch(api, game, '', { 'X-Forwarded-For': `192.0.2.${n}` });
  const streams = [await from(1), await from(1), await from(1), await from(2), await from(3)];
  expect(streams.map(({ status }) => status)).toEqual([200, 200, 503, 200, 503]);
  expect(streams[2].headers['retry-after']).toMatch(/^\d+$/);
  expect(outcomeOf(await api.get(`/v1/games/${game.id}?afterVersion=1&wait=1`))).toBe('503 unavailable');
  // A write that has been made is answered, with no room to wait for its bot.
  expect(outcomeOf(await api.post('/v1/games?waitForBots=1', { ...four, players: [{ bot: 'easy' }, {}] }))).toBe('201');

  streams[0].close();
  await eventually(async () => expect((await from(1)).status).toBe(200));
});
