import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';

/** The server that `npm run test:postgres` has started, or any other that tests may make schemas in. */
export const POSTGRES = process.env.TURNHALL_TEST_POSTGRES;

/** Runs SQL, and gives what it selects as text. */
export const psql = (url: string, sql: string) =>
  execFileSync('psql', ['-XAtq', '-v', 'ON_ERROR_STOP=1', '-c', sql, url], { encoding: 'utf8', stdio: 'pipe' }).trim();

/** An empty schema, which is far quicker to make than a database. */
export function newSchema() {
  if (!POSTGRES) throw new Error('These tests need PostgreSQL. Run them with "npm run test:postgres".');
  const name = `test_${randomBytes(8).toString('hex')}`;
  psql(POSTGRES, `CREATE SCHEMA ${name}`);
  return {
    url: `${POSTGRES}${POSTGRES.includes('?') ? '&' : '?'}options=-csearch_path%3D${name}`,
    drop: () => psql(POSTGRES, `DROP SCHEMA ${name} CASCADE`),
  };
}
