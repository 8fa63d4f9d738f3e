import { strictEqual } from 'node:assert';
import { copyGames } from './copies.mjs';
import { alternate, medianOf, ratioOf, round } from './figures.mjs';
import { call, CONNECTIONS, drive } from './load.mjs';
import { scratchFile, startTurnhall } from './processes.mjs';
import { newLongGame, reads, shuffle } from './scripts.mjs';

const ROUNDS = 7;
const GAMES = 640;
/** A game ends at 2,000 plies, and each round adds one. */
const PLIES = { short: 20, long: 1990 };

/** One game is played move by move and then copied, so the server that is measured has never seen any of them. */
async function serverWith(plies) {
  const db = scratchFile();
  const maker = await startTurnhall(db);
  await newLongGame(maker, plies);
  await maker.stop();
  copyGames(db, 1, GAMES * (ROUNDS + 1));
  return Object.assign(await startTurnhall(db), { plies, unseen: undefined });
}

async function nextGames(server) {
  const games = [];
  while (games.length < GAMES) {
    const page = await call(server, { path: `/v1/games?limit=64${server.unseen ? `&cursor=${server.unseen}` : ''}` });
    games.push(...page.games);
    server.unseen = page.nextCursor;
  }
  return games;
}

function* oneMoveInEach(games) {
  for (const game of games) strictEqual((yield shuffle(game)).ply, game.ply + 1);
  // The load generator asks for one request more than it sends.
  yield { path: '/health' };
}

/** Pages of 100 games, and a first move in each game, for short games and for long ones. */
export async function longGames() {
  const [short, long] = [await serverWith(PLIES.short), await serverWith(PLIES.long)];
  const measures = {
    'a page of 100': (server) => {
      const isWhole = ({ games }) => games.length === 100 && games[0].ply === server.plies;
      return drive(server, (n) => reads(`/v1/games?limit=100&cursor=${101 + 75 * n}`, isWhole), { amount: 256 });
    },
    'a move': async (server) => {
      const games = await nextGames(server);
      return drive(server, (n) => oneMoveInEach(games.filter((_, at) => at % CONNECTIONS === n)), { amount: GAMES });
    },
  };
  const table = {};
  for (const [name, measure] of Object.entries(measures)) {
    const results = await alternate(ROUNDS, { short: () => measure(short), long: () => measure(long) });
    table[name] = {
      [`a second, ${PLIES.short} plies`]: round(medianOf(results.short, 'rate')),
      [`a second, ${PLIES.long} plies`]: round(medianOf(results.long, 'rate')),
      'times the cost': ratioOf(results.short, results.long, 'rate'),
    };
  }
  await Promise.all([short.stop(), long.stop()]);
  console.table(table);
}
