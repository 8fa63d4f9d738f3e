import { strictEqual } from 'node:assert';
import { once } from 'node:events';
import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { createParser } from 'eventsource-parser';
import { quantile, round } from './figures.mjs';
import { call } from './load.mjs';
import { startTurnhall } from './processes.mjs';
import { randomMove } from './scripts.mjs';

const GAMES = 2500;
const WATCHERS_EACH = 2;
const MOVES_A_SECOND = 500;
/** Six moves a game: too few to end one. */
const MOVES = 6 * GAMES;
const TYPES = ['connect-four', 'snakes-and-ladders', 'checkers'];

/** The time from sending a move to its event arriving, with thousands of streams open. */
export async function streams() {
  const server = await startTurnhall();
  const [tables, requests, delays] = [[], [], []];

  async function watch(table) {
    let seen = 1;
    const onEvent = ({ data }) => {
      strictEqual(JSON.parse(data).version, ++seen);
      delays.push(performance.now() - table.sentAt[seen]);
    };
    const request = get(`${server.url}/v1/games/${table.game.id}/stream?afterVersion=1`, { agent: false });
    requests.push(request);
    const [response] = await once(request, 'response');
    strictEqual(response.statusCode, 200);
    response
      .setEncoding('utf8')
      .on('data', createParser({ onEvent }).feed)
      .on('error', () => undefined);
  }

  for (let n = 0; n < GAMES; n++) {
    const table = { game: await call(server, { path: '/v1/games', body: { type: TYPES[n % 3] } }), sentAt: [] };
    tables.push(table);
    await Promise.all(Array.from({ length: WATCHERS_EACH }, () => watch(table)));
  }

  const moves = [];
  const startedAt = performance.now();
  for (let n = 0; n < MOVES; n++) {
    const early = startedAt + (1000 * n) / MOVES_A_SECOND - performance.now();
    if (early > 0) await sleep(early);
    const table = tables[n % GAMES];
    await moves[n - GAMES];
    table.sentAt[table.game.version + 1] = performance.now();
    moves.push(call(server, randomMove(table.game)).then((game) => (table.game = game)));
  }
  await Promise.all(moves);
  const seconds = (performance.now() - startedAt) / 1000;
  await sleep(1000);

  strictEqual(delays.length, MOVES * WATCHERS_EACH);
  console.table({
    [`${requests.length} streams`]: {
      'moves a second': round(MOVES / seconds),
      'events delivered': delays.length,
      'p50 ms': round(quantile(delays, 0.5), 1),
      'p99 ms': round(quantile(delays, 0.99), 1),
      'peak MB': round(server.peakMegabytes()),
    },
  });
  for (const request of requests) request.destroy();
  await server.stop();
}
