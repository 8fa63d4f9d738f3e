import { ok, strictEqual } from 'node:assert';
import { copyGames } from './copies.mjs';
import { alternate, medianOf, ratioOf, round } from './figures.mjs';
import { call, drive } from './load.mjs';
import { OPERATOR_TOKEN, scratchFile, startTurnhall } from './processes.mjs';
import { games, randomMove, reads, TYPES } from './scripts.mjs';

const STATUSES = ['waiting', 'playing', 'finished'];
const FILTERS = ['', 'type=checkers', 'status=playing', 'type=connect-four&status=playing', 'status=finished'];
/** The oldest games, which are not copied. A filter that scanned would pass all the others to reach them. */
const RARE_GAMES = 60;
const PAGES = { amount: 640 };

const SQLITE = { newDatabase: scratchFile, copyGames };

/** A few games of each type and state are made through the API, and then copied in SQL. */
async function fill(count, store) {
  const db = await store.newDatabase();
  const server = await startTurnhall(db);
  const newPlayer = () => call(server, { path: '/v1/players', body: {} });
  const [player, rival, rare] = [await newPlayer(), await newPlayer(), await newPlayer()];
  const make = async (type, status, group, opponent) => {
    const other = status === 'waiting' ? { invite: player.id } : { player: player.id };
    const body = { type, group, players: [{ player: opponent.id }, other] };
    const game = await call(server, { path: '/v1/games', body, token: OPERATOR_TOKEN });
    const { token } = opponent;
    if (status !== 'waiting') await call(server, { ...randomMove(game), token });
    if (status === 'finished') await call(server, { path: `/v1/games/${game.id}/resign`, body: {}, token });
  };
  for (let n = 0; n < RARE_GAMES; n++) await make('checkers', STATUSES[n % 3], 'rare', rare);
  for (const type of TYPES) for (const status of STATUSES) await make(type, status, 'common', rival);
  await server.stop();
  await store.copyGames(db, RARE_GAMES + 1, count);
  return { db, player, rare, count };
}

/** Each list by name, and its request. `deep` starts three quarters of the way down. */
function listsOf({ player, rare, count }) {
  const mine = (query) => ({ path: `/v1/players/me/games?${query}`, token: player.token });
  const lists = {};
  for (const filter of FILTERS) {
    lists[`listGames ${filter}`] = { path: `/v1/games?${filter}` };
    lists[`listMyGames ${filter}`] = mine(filter);
  }
  for (const filter of ['myTurn=true', 'invited=true', 'myTurn=true&invited=true']) lists[filter] = mine(filter);
  lists['include=moves'] = { path: '/v1/games?include=moves' };
  lists['the operator'] = { path: '/v1/games?', token: OPERATOR_TOKEN };
  for (const name of ['listGames ', 'listMyGames ', 'myTurn=true']) {
    lists[`${name} deep`] = { ...lists[name], path: `${lists[name].path}&cursor=${count / 4}` };
  }
  for (const [rarity, { id }] of Object.entries({ common: player, rare })) {
    lists[`player, ${rarity}`] = { path: `/v1/games?player=${id}` };
    lists[`group, ${rarity}`] = { path: `/v1/games?group=${rarity}` };
    lists[`my group, ${rarity}`] = mine(`group=${rarity}`);
    lists[`myTurn and group, ${rarity}`] = mine(`myTurn=true&group=${rarity}`);
    lists[`invited and group, ${rarity}`] = mine(`invited=true&group=${rarity}`);
  }
  lists.listChanges = { path: `/v1/changes?limit=20&after=${count / 2}`, token: OPERATOR_TOKEN };
  return lists;
}

function* pages(request) {
  for (;;) strictEqual((yield request).games.length, 20);
}

/** Start-up, lists, records and moves with a thousand stored games and with a million. */
export async function manyGames(store = SQLITE, many = 1_000_000) {
  const [small, large] = [await fill(1000, store), await fill(many, store)];
  const table = {};
  const compare = async (name, rounds, measure) => {
    const results = await alternate(rounds, { few: () => measure(small), many: () => measure(large) });
    table[name] = {
      'a second, 1,000': round(medianOf(results.few, 'rate'), 1),
      [`a second, ${many.toLocaleString('en')}`]: round(medianOf(results.many, 'rate'), 1),
      'times the cost': ratioOf(results.few, results.many, 'rate'),
    };
  };

  await compare('start-up', 5, async ({ db }) => {
    const server = await startTurnhall(db);
    await server.stop();
    return { rate: 1000 / server.startMs };
  });
  for (const size of [small, large]) size.server = await startTurnhall(size.db);
  for (const name of Object.keys(listsOf(small))) {
    await compare(name, 5, (size) => drive(size.server, () => pages(listsOf(size)[name]), PAGES));
  }
  await compare("a player's record", 5, async ({ server, player, count }) => {
    const path = `/v1/players/${player.id}`;
    ok((await call(server, { path })).record.checkers.won > count / 10);
    return drive(server, () => reads(path, ({ id }) => id === player.id), { amount: 2000 });
  });
  await compare('moves', 5, ({ server }) => drive(server, () => games('connect-four'), { duration: 1 }));
  await Promise.all([small.server.stop(), large.server.stop()]);
  console.table(table);
}
