import { quantile, round } from './figures.mjs';
import { call, drive, paced } from './load.mjs';
import { OPERATOR_TOKEN, startTurnhall } from './processes.mjs';
import { forEachConnection, games, newLongGame, shuffle } from './scripts.mjs';

const MOVES_A_SECOND = 500;

/** Reads the feed from now on. `stop` makes one more game, and resolves when the reader has reached it. */
async function follow(server, onGame) {
  const read = async (query) => {
    const headers = { authorization: `Bearer ${OPERATOR_TOKEN}` };
    return (await fetch(`${server.url}/v1/changes?limit=1000&${query}`, { headers })).json();
  };
  let page = await read('after=now');
  const reading = (async () => {
    while (!page.games.some(({ group }) => group === 'last')) {
      page = await read(`after=${page.cursor}&wait=50`);
      page.games.forEach(onGame);
    }
  })();
  return () => call(server, { path: '/v1/games', body: { type: 'checkers', group: 'last' } }).then(() => reading);
}

/** One reader of `listChanges`: beside moves at full speed, and the time that it takes to hear of a move. */
export async function feed() {
  const server = await startTurnhall();
  const lags = [];
  const stopFast = await follow(server, ({ updatedAt }) => lags.push(Date.now() - Date.parse(updatedAt)));
  const { rate } = await drive(server, () => games('connect-four'), { duration: 10 });
  await stopFast();

  const tables = await forEachConnection(() => newLongGame(server, 0));
  const unheard = new Map(tables.map(({ id }) => [id, []]));
  const delays = [];
  const stopPaced = await follow(server, ({ id, ply }) => {
    const moves = unheard.get(id) ?? [];
    while (moves[0]?.ply <= ply) delays.push(performance.now() - moves.shift().sentAt);
  });
  const move = (n) => {
    const game = { ...tables[n % tables.length], ply: Math.floor(n / tables.length) };
    unheard.get(game.id).push({ ply: game.ply + 1, sentAt: performance.now() });
    return call(server, shuffle(game));
  };
  await paced(10 * MOVES_A_SECOND, MOVES_A_SECOND, move, tables.length);
  await stopPaced();
  await server.stop();

  const row = (moves, times) => ({
    'moves a second': round(moves),
    heard: times.length,
    'p50 ms': round(quantile(times, 0.5), 1),
    'p99 ms': round(quantile(times, 0.99), 1),
    'most ms': round(quantile(times, 1), 1),
  });
  console.table({ 'full speed': row(rate, lags), paced: row(MOVES_A_SECOND, delays) });
}
