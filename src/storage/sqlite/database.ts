import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { codeOf, DatabaseFileError, isLocked, isUnwritable } from './errors';
import { APPLICATION_ID, formatOf, migrate, readMigrations } from './migrate';

const START_PATIENCE_MS = 5000;
/** Waiting for a lock blocks the event loop, so the wait is short and writes try again later. */
const BUSY_TIMEOUT_MS = 10;
/** Busy games rewrite the same pages, so rarer checkpoints copy less. */
const CHECKPOINT_PAGES = 4000;
/** Reading every page of a larger file would slow the start; its header, length and schema are still checked. */
const CHECKED_WHOLE_BYTES = 16 * 2 ** 20;

const damaged = (path: string): DatabaseFileError =>
  new DatabaseFileError(`${path} is damaged. Restore a backup, or choose another file with --db.`);

const foreign = (path: string): DatabaseFileError =>
  new DatabaseFileError(`${path} is not a turnhall database. Choose another file with --db.`);

export function explainFailure(path: string, error: unknown): unknown {
  const code = codeOf(error);
  if (code === 'SQLITE_NOTADB') return foreign(path);
  if (code.startsWith('SQLITE_CORRUPT') || /no such (table|column|index)|has no column/.test(String(error))) {
    return damaged(path);
  }
  if (isLocked(error)) return new DatabaseFileError(`${path} is locked by another program. Close it, then try again.`);
  if (code === 'ENOENT' || code === 'ENOTDIR') {
    return new DatabaseFileError(`The folder ${dirname(path)} does not exist. Make it, or choose another file.`);
  }
  if (isUnwritable(error) || ['EACCES', 'EPERM', 'EROFS', 'ENOSPC'].includes(code)) {
    return new DatabaseFileError(`${path} cannot be written. Check its folder's permissions and free space.`);
  }
  return error;
}

/** Opens an existing file without the means to change it, and refuses it unless this release can use it. */
export function inspect(path: string): Database {
  const stats = statSync(path);
  if (!stats.isFile())
    throw new DatabaseFileError(`${path} is not a file. Give --db a file name, such as turnhall.db.`);
  // SQLite would take a file of one byte for an empty database.
  if (stats.size === 1) throw foreign(path);
  const database = new Sqlite(path, { readonly: true, timeout: START_PATIENCE_MS });
  try {
    database.transaction(() => {
      const owner = database.pragma('application_id', { simple: true });
      const [format, known] = [formatOf(database), readMigrations().length];
      const isEmpty =
        database.prepare('SELECT 1 FROM sqlite_schema').get() === undefined && owner === 0 && format === 0;
      if (owner !== APPLICATION_ID && !isEmpty) throw foreign(path);
      if (format > known) {
        throw new DatabaseFileError(
          `${path} is from a newer turnhall (format ${format}, not ${known}). Upgrade turnhall.`,
        );
      }
      if (stats.size <= CHECKED_WHOLE_BYTES && database.pragma('quick_check(1)', { simple: true }) !== 'ok') {
        throw damaged(path);
      }
    })();
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** SQLite does not wait for the lock that this needs, and a second process may be starting. */
function enableWal(database: Database): void {
  for (const giveUpAt = Date.now() + START_PATIENCE_MS; ;) {
    try {
      return void database.pragma('journal_mode = WAL');
    } catch (error) {
      if (!isLocked(error) || Date.now() > giveUpAt) throw error;
    }
  }
}

/** Makes, or checks and migrates, the file. */
export function openDatabase(file: string): Database {
  const path = resolve(file);
  let database: Database | undefined;
  try {
    accessSync(`${dirname(path)}/`, constants.W_OK);
    if (existsSync(path)) {
      accessSync(path, constants.R_OK | constants.W_OK);
      inspect(path).close();
    }
    database = new Sqlite(path, { timeout: START_PATIENCE_MS });
    enableWal(database);
    database.pragma('synchronous = FULL');
    database.pragma('foreign_keys = ON');
    database.pragma(`wal_autocheckpoint = ${CHECKPOINT_PAGES}`);
    migrate(database, readMigrations());
    database.pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`);
    return database;
  } catch (error) {
    database?.close();
    throw explainFailure(path, error);
  }
}
