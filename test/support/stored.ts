import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isUrl } from '../../src/storage';
import { psql } from './postgres';

/** All that a database holds: the bytes of SQLite's files, or a dump of PostgreSQL's schema. */
export function storedBytes(db: string) {
  if (isUrl(db)) return execFileSync('pg_dump', ['--schema', psql(db, 'SELECT current_schema()'), db]);
  return Buffer.concat(readdirSync(dirname(db)).map((name) => readFileSync(join(dirname(db), name))));
}
