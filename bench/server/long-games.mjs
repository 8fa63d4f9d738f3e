import { strictEqual } from 'node:assert';
import { alternate, medianOf, ratioOf, round } from './figures.mjs';
import { call, CONNECTIONS, drive } from './load.mjs';
import { startTurnhall } from './processes.mjs';
import { forEachConnection } from './scripts.mjs';

const SHUFFLE = ['1-5', '32-28', '5-1', '28-32'];
const MOVES_EACH = 40;

function* shuffles({ id, ply: first }) {
  for (let ply = first; ; ply++) {
    strictEqual((yield { path: `/v1/games/${id}/moves`, body: { notation: SHUFFLE[ply % 4] } }).ply, ply + 1);
  }
}

/** The same Checkers moves, early in a game and late. */
export async function longGames() {
  const server = await startTurnhall();
  const from = (ply) => async () => {
    const moves = Array.from({ length: ply }, (_, n) => SHUFFLE[n % 4]).join(' ');
    const body = { type: 'checkers', options: { fen: 'B:WK32:BK1', automaticDraws: false }, moves };
    const made = await forEachConnection(() => call(server, { path: '/v1/games', body }));
    const result = await drive(server, (n) => shuffles(made[n]), { amount: MOVES_EACH * CONNECTIONS });
    await Promise.all(made.map(({ id }) => call(server, { method: 'DELETE', path: `/v1/games/${id}` })));
    return result;
  };
  const { early, late } = await alternate(21, { early: from(10), late: from(1000) });
  await server.stop();
  console.table({
    'from ply 10': { 'moves a second': round(medianOf(early, 'rate')) },
    'from ply 1,000': {
      'moves a second': round(medianOf(late, 'rate')),
      'times the cost': ratioOf(early, late, 'rate'),
    },
  });
}
