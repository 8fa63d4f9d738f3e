import { strictEqual } from 'node:assert';
import Sqlite from 'better-sqlite3';
import { alternate, medianOf, ratioOf, round } from './figures.mjs';
import { call, drive } from './load.mjs';
import { scratchFile, startTurnhall } from './processes.mjs';
import { games, newToken, randomMove } from './scripts.mjs';

const TYPES = ['connect-four', 'snakes-and-ladders', 'checkers'];
const STATUSES = ['waiting', 'playing', 'finished'];
const LISTS = ['/v1/games?', '/v1/players/me/games?', '/v1/players/me/games?myTurn=true&'];
const FILTERS = ['', 'type=checkers', 'status=playing', 'type=connect-four&status=playing', 'status=finished'];

/** One player makes a game of each type in each state through the API; SQL then copies those nine. */
async function fill(count) {
  const db = scratchFile();
  const server = await startTurnhall(db);
  const token = await newToken(server);
  for (const [type, status] of TYPES.flatMap((each) => STATUSES.map((state) => [each, state]))) {
    const game = await call(server, {
      path: '/v1/games',
      body: { type, players: [{}, { open: status === 'waiting' }] },
      token,
    });
    if (status !== 'waiting') await call(server, { ...randomMove(game), token });
    if (status === 'finished') await call(server, { path: `/v1/games/${game.id}/resign`, body: {}, token });
  }
  await server.stop();
  const copies = `WITH RECURSIVE copies (n) AS (SELECT 10 UNION ALL SELECT n + 1 FROM copies WHERE n < ${count})`;
  new Sqlite(db)
    .exec(
      `
    PRAGMA cache_size = -500000;
    ${copies} INSERT INTO games
      SELECT n, hex(randomblob(11)), type, listed, status, archived, turn_player_id, deadline, bot_keeps
      FROM copies CROSS JOIN games ON serial = 1 + n % 9;
    ${copies} INSERT INTO events SELECT n, version, event FROM copies CROSS JOIN events ON game = 1 + n % 9;
    ${copies} INSERT INTO members
      SELECT n, player_id, type, status, archived FROM copies CROSS JOIN members ON game = 1 + n % 9;
  `,
    )
    .close();
  return { db, token, count };
}

function* pages(path, token) {
  for (;;) strictEqual((yield { path, token }).games.length, 20);
}

/** Start-up, lists and moves with a thousand stored games and with a million. */
export async function manyGames() {
  const [small, large] = [await fill(1000), await fill(1_000_000)];
  const table = {};
  const compare = async (name, rounds, measure) => {
    const { few, many } = await alternate(rounds, { few: () => measure(small), many: () => measure(large) });
    const [thousand, million] = [few, many].map((each) => round(medianOf(each, 'rate'), 1));
    table[name] = {
      'a second, 1,000': thousand,
      'a second, 1,000,000': million,
      'times the cost': ratioOf(few, many, 'rate'),
    };
  };

  await compare('start-up', 9, async ({ db }) => {
    const server = await startTurnhall(db);
    await server.stop();
    return { rate: 1000 / server.startMs };
  });
  for (const size of [small, large]) size.server = await startTurnhall(size.db);
  const queries = LISTS.flatMap((list) => FILTERS.map((filter) => list + filter)).filter(
    (query) => !/myTurn.*finished/.test(query),
  );
  for (const query of queries) {
    await compare(query, 5, ({ server, token }) => drive(server, () => pages(query, token), { amount: 384 }));
    await compare(`${query} deep`, 5, ({ server, token, count }) =>
      drive(server, () => pages(`${query}&cursor=${count / 4}`, token), { amount: 384 }),
    );
  }
  await compare('moves', 5, ({ server }) => drive(server, () => games('connect-four'), { duration: 1 }));
  await Promise.all([small.server.stop(), large.server.stop()]);
  console.table(table);
}
