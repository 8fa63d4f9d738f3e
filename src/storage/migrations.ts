import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The SQL of each migration: SQLite's, or those in a folder below them. The Nth takes a database to format N. */
export function readMigrations(subfolder = ''): string[] {
  const folder = join(__dirname, '../../migrations', subfolder);
  return readdirSync(folder)
    .filter((name) => /^\d+-.*\.sql$/.test(name))
    .sort()
    .map((name) => readFileSync(join(folder, name), 'utf8'));
}
