import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { labelOf, openStorage } from '../../src/storage';
import { tempSqlite } from '../support/cleanup';

test.each([
  ['games.db', resolve('games.db')],
  ['postgres://ada:secret@db.example:5433/games', 'postgres://ada@db.example:5433/games'],
  ['postgresql://ada:se:c@ret%2F@[::1]/games', 'postgresql://ada@[::1]/games'],
  ['postgres://db.example/games?user=ada&password=secret', 'postgres://db.example/games'],
  ['postgres:///games?host=/run/postgresql', 'postgres:///games'],
])('%s is shown as %s', (db, label) => {
  expect(labelOf(db)).toBe(label);
});

test.each([
  'postgres://ada:secret/x@127.0.0.1/games',
  'postgres://ada:1/secret@127.0.0.1/games',
  'postgres://ada:1?secret@127.0.0.1/games',
  'postgres://ada:secret#@127.0.0.1/games',
  'postgres://ada:secret/games',
  'postgres:/ada:secret@127.0.0.1/games',
  'postgress://ada:secret@127.0.0.1/games',
  '"postgres://ada:secret@127.0.0.1/games"',
  'host=127.0.0.1 password=secret',
])('%s is refused without being repeated', async (db) => {
  const { message } = await openStorage(db).catch((error) => error);
  expect(message).toMatch(/^A database URL must look like/);
  expect(message).not.toContain('secret');
});

test('a server on SQLite does not load the PostgreSQL driver', () => {
  const script = `
    require(process.argv[1]).startServer({ port: 0, db: process.argv[2] }).then((server) => server.close()).then(() =>
      console.log(['better-sqlite3', 'pg'].filter((name) => require.resolve(name) in require.cache).join()))`;
  const args = ['-e', script, join(__dirname, '../..'), tempSqlite()];
  expect(execFileSync(process.execPath, args, { encoding: 'utf8' })).toBe('better-sqlite3\n');
});
