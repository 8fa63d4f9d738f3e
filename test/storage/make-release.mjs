// Adds the current database format to releases/: a small database with every kind of game and event, and what the
// server said of each game. Run it once for each new format, after `npm run build`.
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startServer } from '../../dist/server.js';
import { backUp } from '../../dist/storage/sqlite/backup.js';
import { readMigrations } from '../../dist/storage/migrations.js';

const target = fileURLToPath(new URL(`releases/format-${readMigrations().length}`, import.meta.url));
if (existsSync(`${target}.sqlite`)) throw new Error(`${target}.sqlite exists, and a released database never changes.`);

const folder = mkdtempSync(join(tmpdir(), 'turnhall-'));
const db = join(folder, 'games.db');
let now = Date.now();
const operator = { token: 'the-operator-token-of-the-kept-databases' };
const start = (more) => startServer({ port: 0, db, operatorToken: operator.token, ...more }, { now: () => now });
let server = await start();

async function call(path, body, { token, key } = {}, method = body ? 'POST' : 'GET') {
  const headers = { ...(token && { Authorization: `Bearer ${token}` }), ...(key && { 'Idempotency-Key': key }) };
  const text = typeof body === 'string' ? body : JSON.stringify(body);
  const response = await fetch(`${server.url}/v1${path}`, { method, headers, body: text });
  if (!response.ok) throw new Error(await response.text());
  return response.status === 204 ? undefined : response.json();
}

async function play(newGame, maker, ...acts) {
  const { id } = await call('/games', newGame, maker);
  for (const [action, body = {}, player] of acts) await call(`/games/${id}/${action}`, body, player);
  return id;
}

const [ada, bob] = [await call('/players', { name: 'Ada' }), await call('/players', {})];
const rolls = (faces) => [...faces].map((face) => ['rolls', { value: Number(face) }]);
const race = (options, seats = 2) => ({ type: 'snakes-and-ladders', options, players: Array(seats).fill({}) });

await play(
  { type: 'connect-four', moves: '121212', metadata: { round: 'Finale é' } },
  {},
  ['moves', { column: 1 }],
  ['rematch'],
);
await play({ type: 'connect-four', moves: '231634161247672231544674712724167556333555' }, {});
await play({ type: 'connect-four', players: [{}, { bot: 'easy' }] }, ada, ['moves?waitForBots=50', { column: 4 }, ada]);
await play(
  { type: 'checkers', players: [{}, { invite: bob.id }], turnSeconds: 3600 },
  ada,
  ['join', { name: 'Bob' }, bob],
  ['moves', { notation: '11-15' }, ada],
  ['takeback', {}, ada],
  ['takeback', { accept: true }, bob],
  ['draw', {}, ada],
  ['draw', { accept: false }, bob],
  ['draw', {}, ada],
  ['draw', { accept: false }, ada],
  ['draw', {}, bob],
  ['draw', {}, ada],
  ['rematch', {}, bob],
);
await play(
  { type: 'checkers', options: { fen: 'B:W6,7,14,15,32:BK2', forcedCapture: false }, turnSeconds: 3600 },
  {},
  ['moves', { notation: '2x2' }],
  ['draw', { seat: 2 }],
);
await play({ type: 'checkers', players: [{}, { open: true }] }, ada, ['resign', {}, ada]);
await play(race({ seed: 1 }, 3), {}, ['rolls'], ['resign'], ['rolls']);
await play(race({ layout: 'classic', dice: 'manual', extraRollOnSix: true }), {}, ...rolls('66612'), ['resign']);
await play(
  race({ ladders: [{ from: 2, to: 97 }], snakes: [{ from: 98, to: 96 }], dice: 'manual' }),
  {},
  ...rolls('11514'),
);
await play({ ...race({}), turnSeconds: 1 }, {});
await call('/imports', '[Event "Club"] [Black "Ada"] {Before} 1. 11-15 {After} 23-19 1-0', bob);
const retry = { key: 'kept', body: { type: 'connect-four' } };
retry.id = (await call('/games', retry.body, { ...ada, key: retry.key })).id;
now += 1000;

const clock = { initialSeconds: 300, incrementSeconds: 0.5 };
const eve = await call('/players', { name: 'Eve' });
const assigned = (...players) => ({ type: 'connect-four', players: players.map(({ id }) => ({ player: id })) });
await play(
  { ...assigned(ada, bob), clock, group: 'spring', competitive: true },
  operator,
  ['moves', { column: 4, comment: 'The centre' }, ada],
  ['adjudicate', { outcome: 'win', winner: 1, note: 'Bob left the hall' }, operator],
);
await play({ type: 'checkers', players: [{}, { invite: bob.id }] }, ada, ['decline', {}, bob]);
await play({ type: 'connect-four', players: [{}, { bot: 'random', seed: 7 }], clock }, ada);
await play({ type: 'connect-four', players: [{}, { open: true }] }, eve, ['join', {}, ada]);
await call('/players/me', undefined, eve, 'DELETE');
const shuffles = Array.from({ length: 40 }, (_, ply) => [
  'moves',
  { notation: ['1-5', '32-28', '5-1', '28-32'][ply % 4] },
]);
const long = await play({ type: 'checkers', options: { fen: 'B:WK32:BK1', automaticDraws: false } }, {}, ...shuffles, [
  'resign',
]);
await call(`/games/${(await call(`/games/${long}/rematch`, {})).id}`, undefined, {}, 'DELETE');
await play({ type: 'connect-four', turnSeconds: 1 }, {});
await server.close();
now += 2000;
server = await start({ outageGrace: 3600 });

const games = [];
for (const { id } of (await call('/games?limit=100')).games) {
  games.push({ game: await call(`/games/${id}`), ...(await call(`/games/${id}/moves`)) });
}
const adasGames = (await call('/players/me/games', undefined, ada)).games.map(({ id }) => id);
const { record } = await call(`/players/${ada.id}`);
const feed = await call('/changes', undefined, operator);
const changes = { cursor: feed.cursor, deleted: feed.deleted, ids: feed.games.map(({ id }) => id) };
await server.close();
backUp(db, `${target}.sqlite`);
writeFileSync(`${target}.json`, `${JSON.stringify({ now, ada, adasGames, retry, games, record, changes })}\n`);
rmSync(folder, { recursive: true });
