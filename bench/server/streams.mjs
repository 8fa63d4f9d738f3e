import { strictEqual } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { quantile, round } from './figures.mjs';
import { call, openStream, paced } from './load.mjs';
import { scratchFile, startTurnhall } from './processes.mjs';
import { randomMove, TYPES } from './scripts.mjs';

const GAMES = 2500;
const WATCHERS_EACH = 2;
const MOVES_A_SECOND = 500;
/** Six moves a game: too few to end one. */
const MOVES = 6 * GAMES;

/** The time from sending a move to its event arriving, with thousands of streams open. */
export async function streams() {
  // This many streams nearly fill the small heap, and collecting garbage would then take all the time.
  const server = await startTurnhall(scratchFile(), []);
  const [tables, requests, delays] = [[], [], []];

  async function watch(table) {
    let seen = 1;
    const onGame = ({ version }) => {
      strictEqual(version, ++seen);
      delays.push(performance.now() - table.sentAt[seen]);
    };
    requests.push(await openStream(server, `/v1/games/${table.game.id}/stream?afterVersion=1`, onGame));
  }

  for (let n = 0; n < GAMES; n++) {
    const table = { game: await call(server, { path: '/v1/games', body: { type: TYPES[n % 3] } }), sentAt: [] };
    tables.push(table);
    await Promise.all(Array.from({ length: WATCHERS_EACH }, () => watch(table)));
  }

  const move = async (n) => {
    const table = tables[n % GAMES];
    table.sentAt[table.game.version + 1] = performance.now();
    table.game = await call(server, randomMove(table.game));
  };
  const startedAt = performance.now();
  await paced(MOVES, MOVES_A_SECOND, move, GAMES);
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
