import { once } from 'node:events';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { getHeapStatistics } from 'node:v8';
import { pino } from 'pino';
import { seededRandom } from '../../src/engine/random';
import { afterTest } from '../support/cleanup';
import { eventually } from '../support/eventually';
import { collectGarbage } from '../support/memory';
import { startApi } from '../support/server';
import { watch } from '../support/stream';
import { scale } from './scale';

const countOf = (kind: string) => process.getActiveResourcesInfo().filter((each) => each === kind).length;

function heapBytes() {
  collectGarbage();
  return getHeapStatistics().used_heap_size;
}

const get = (path: string) => `GET ${path} HTTP/1.1\r\nHost: localhost\r\n\r\n`;
const post = (path: string, body: string) =>
  `POST ${path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: ${body.length}\r\n\r\n${body}`;

async function open(url: string) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1').on('error', () => undefined);
  await once(socket, 'connect');
  return socket;
}

test('clients that hang up at any point, or send too much, leave no socket, timer, watcher, memory or fault behind', async () => {
  const faults: string[] = [];
  const logger = pino({ level: 'error' }, { write: (line) => void faults.push(line) });
  const api = await startApi({}, { logger, waitLimits: { inAll: 50, perAddress: 50 } });
  const [game, random] = [await api.create({ type: 'checkers' }), seededRandom(4)];
  const path = `/v1/games/${game.id}`;
  const requests = [
    get(`${path}/stream`),
    get(`${path}/stream`).repeat(3),
    get(`${path}?afterVersion=1&wait=50`),
    get(`${path}/board?format=svg`),
    get('/docs/swagger-ui-bundle.js'),
    post(`${path}/moves`, '{"notation":"1-5"}'),
    post('/v1/games', ' '.repeat(200_000)),
  ];
  const hangUp = async () => {
    const request = requests[random(requests.length)];
    const socket = await open(api.url);
    socket.write(random(2) ? request : request.slice(0, random(request.length)));
    await sleep(random(20));
    const closed = new Promise((resolve) => socket.on('close', resolve));
    if (random(2)) socket.resetAndDestroy();
    else socket.destroy();
    await closed;
  };
  const [sockets, timers] = [countOf('TCPSocketWrap'), countOf('Timeout')];
  const storm = async (rounds: number) => {
    for (let round = 0; round < rounds; round++) await Promise.all(Array.from({ length: 20 }, hangUp));
    // Fewer is fine: what an earlier test left may have ended meanwhile.
    await eventually(() => {
      expect(countOf('TCPSocketWrap')).toBeLessThanOrEqual(sockets);
      expect(countOf('Timeout')).toBeLessThanOrEqual(timers);
    });
  };

  await storm(20);
  const warm = heapBytes();
  await storm(scale(60, 1000));
  // A stream that is kept holds over 10 kB, so leaking the streams alone would exceed this.
  expect(heapBytes() - warm).toBeLessThan(scale(1, 3) * 1e6);
  expect(faults).toEqual([]);
  const streams = await Promise.all(Array.from({ length: 50 }, () => watch(api, game)));
  expect(new Set(streams.map(({ status }) => status))).toEqual(new Set([200]));
});

test('a stream gets a comment every 15 seconds, and a reader that takes nothing for 30 is dropped', async () => {
  const api = await startApi({}, { waitLimits: { inAll: 2, perAddress: 2 } });
  const metadata = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [n, 'x'.repeat(2000)]));
  const [quiet, bulky] = [await api.create({ type: 'checkers' }), await api.create({ type: 'connect-four', metadata })];
  jest.useFakeTimers({ doNotFake: ['Date', 'hrtime', 'nextTick', 'performance', 'queueMicrotask', 'setImmediate'] });
  afterTest(() => jest.useRealTimers());

  const listening = await watch(api, quiet);
  const deaf = await open(api.url);
  afterTest(() => deaf.destroy());
  deaf.write(get(`/v1/games/${bulky.id}/stream`));
  await once(deaf, 'readable');
  // Enough to fill the buffers of both ends.
  for (let round = 0; round < 100; round++) await api.act(await api.step(bulky), 'takeback');

  jest.advanceTimersByTime(29_000);
  await eventually(() => expect(listening.text).toMatch(/^: /m));
  expect((await watch(api, quiet)).status).toBe(503);
  jest.advanceTimersByTime(1000);
  await eventually(async () => expect((await watch(api, quiet)).status).toBe(200));
});

test('a slow sender is served', async () => {
  const socket = (await open((await startApi()).url)).setNoDelay();
  afterTest(() => socket.destroy());
  for (const character of post('/v1/games', '{"type":"checkers"}')) await sleep(2, socket.write(character));
  expect(String(await once(socket, 'data'))).toMatch(/^HTTP\/1.1 201/);
});

test('a sender that stalls in its headers, or in its body, gets 408 and is dropped', async () => {
  const timeouts = { headersTimeout: 50, requestTimeout: 100, connectionsCheckingInterval: 20 };
  const { url } = await startApi({}, { timeouts });
  const answers = [20, -1].map(async (length) => {
    const socket = await open(url);
    socket.write(post('/v1/games', '{}').slice(0, length));
    return text(socket);
  });
  const timedOut = expect.stringMatching(/^HTTP\/1.1 408 .*problem\+json.*"code":"request-timeout"/s);
  expect(await Promise.all(answers)).toEqual([timedOut, timedOut]);
});
