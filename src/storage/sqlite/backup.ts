import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Database } from 'better-sqlite3';
import { DatabaseError } from '../storage';
import { explainFailure, inspect } from './database';
import { codeOf } from './errors';

function copy(database: Database, target: string): void {
  // The copy gets its name only when it is whole and on disk.
  const draft = `${target}.${process.pid}.partial`;
  try {
    const handle = openSync(draft, 'wx', 0o600);
    database.prepare('VACUUM INTO ?').run(draft);
    fsyncSync(handle);
    closeSync(handle);
    renameSync(draft, target);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw codeOf(error).startsWith('SQLITE_CORRUPT') ? error : explainFailure(target, error);
  }
}

/** Copies one moment of a database into a single new file. A server may go on writing meanwhile. */
export function backUp(sourceFile: string, targetFile: string): void {
  const [source, target] = [resolve(sourceFile), resolve(targetFile)];
  if (!existsSync(source)) throw new DatabaseError(`There is no database at ${source}. Name it with --db.`);
  if (existsSync(target)) throw new DatabaseError(`${target} already exists. Give the backup a new name.`);
  let database: Database | undefined;
  try {
    database = inspect(source);
    copy(database, target);
  } catch (error) {
    throw explainFailure(source, error);
  } finally {
    database?.close();
  }
}
