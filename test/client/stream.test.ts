import { once } from 'node:events';
import { connect } from 'node:net';
import { Client, type Game } from '../../src/client';
import { startMock } from '../support/proxy';
import { startApi } from '../support/server';

async function versionsOf(games: AsyncIterable<Game>) {
  const versions = [];
  for await (const { version } of games) versions.push(version);
  return versions;
}

test('a stream gives every version once across a restart, and ends with the game', async () => {
  const api = await startApi();
  const client = new Client({ url: api.url });
  const { id } = await client.createGame({ type: 'connect-four', moves: '1212' });
  const stream = client.streamGame(id);
  expect((await stream.next()).value).toMatchObject({ version: 1 });
  const rest = versionsOf(stream);
  await client.postMove(id, { column: 1 });
  await api.close();
  await startApi({ db: api.db, port: Number(new URL(api.url).port) });
  await client.postMove(id, { column: 2 });
  await client.postMove(id, { column: 1 });
  expect(await rest).toEqual([2, 3, 4]);
  expect(await versionsOf(client.streamGame(id))).toEqual([4]);
  expect(await versionsOf(client.streamGame(id, { afterVersion: 2 }))).toEqual([3, 4]);
  expect(await versionsOf(client.streamGame(id, { afterVersion: 4 }))).toEqual([]);
});

test('a stream throws when its signal aborts, and when its game is deleted', async () => {
  const client = new Client({ url: (await startApi()).url });
  const { id } = await client.createGame({ type: 'checkers' });
  const stopper = new AbortController();
  const [stopped, deleted] = [client.streamGame(id, { signal: stopper.signal }), client.streamGame(id)];
  await Promise.all([stopped.next(), deleted.next()]);
  setImmediate(() => stopper.abort(new Error('stopped')));
  await expect(stopped.next()).rejects.toThrow('stopped');
  await client.deleteGame(id);
  await expect(deleted.next()).rejects.toMatchObject({ status: 404, code: 'game-not-found' });
});

test('a silent connection is replaced, and leaving the loop closes it', async () => {
  const asked: string[] = [];
  const closed: Promise<unknown>[] = [];
  const url = await startMock((request, response) => {
    const version = asked.push(request.url!);
    closed.push(new Promise((resolve) => response.on('close', resolve)));
    response.writeHead(200, { 'Content-Type': 'text/event-stream' });
    response.write(`: still here\n\nevent: game\ndata: {"version":${version}}\n\n`);
  });
  const client = new Client({ url: `${url}/under/`, retryForMs: 30_000 });
  for await (const { version } of client.streamGame('a', { timeoutMs: 1000 })) if (version > 1) break;
  expect([asked[0], asked.at(-1)]).toEqual(['/under/v1/games/a/stream', expect.stringContaining('?afterVersion=')]);
  await Promise.all(closed);
});

test('a server closes a connection that has sent nothing without waiting to drop it', async () => {
  const api = await startApi();
  const spare = connect(Number(new URL(api.url).port), '127.0.0.1');
  await once(spare, 'connect');
  await api.get('/health');
  // With its timeouts held, the server can close only if it does not wait for one.
  jest.useFakeTimers({ doNotFake: ['setInterval', 'clearInterval', 'setImmediate', 'nextTick', 'queueMicrotask'] });
  const closed = Promise.all([once(spare, 'close'), api.close()]).finally(() => jest.useRealTimers());
  expect((await closed)[0]).toEqual([false]);
});
