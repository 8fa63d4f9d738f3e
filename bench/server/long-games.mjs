import { strictEqual } from 'node:assert';
import { alternate, medianOf, ratioOf, round } from './figures.mjs';
import { call, CONNECTIONS, drive } from './load.mjs';
import { startTurnhall } from './processes.mjs';
import { forEachConnection } from './scripts.mjs';

const SHUFFLE = ['1-5', '32-28', '5-1', '28-32'];
const NEW_GAME = { type: 'checkers', options: { fen: 'B:WK32:BK1', automaticDraws: false } };
const ROUNDS = 21;
const MOVES_EACH = 20;

function* shuffles(game) {
  for (;;) {
    const { ply } = yield { path: `/v1/games/${game.id}/moves`, body: { notation: SHUFFLE[game.ply % 4] } };
    strictEqual(ply, ++game.ply);
  }
}

/** The same Checkers moves in new games from ply 10, and in games that have been played to ply 1,000 and go on. */
export async function longGames() {
  const server = await startTurnhall();
  const play = (games, moves) => drive(server, (n) => shuffles(games[n]), { amount: moves * CONNECTIONS });
  const gamesAt = async (ply) => {
    const games = await forEachConnection(() => call(server, { path: '/v1/games', body: NEW_GAME }));
    await play(games, ply);
    return games;
  };
  const long = await gamesAt(1000);
  const { early, late } = await alternate(ROUNDS, {
    early: async () => play(await gamesAt(10), MOVES_EACH),
    late: () => play(long, MOVES_EACH),
  });
  await server.stop();
  console.table({
    'from ply 10': { 'moves a second': round(medianOf(early, 'rate')) },
    'from ply 1,000': {
      'moves a second': round(medianOf(late, 'rate')),
      'times the cost': ratioOf(early, late, 'rate'),
    },
  });
}
