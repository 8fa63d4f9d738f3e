import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite, { type Database } from 'better-sqlite3';
import { explainFailure } from './database';
import { isLocked } from './errors';

const ATTEMPTS = 5;
const MAX_PAUSE_MS = 80;

/** False too if the file cannot be read: it is closed all the same, and asked again at the next stop. */
export function hasErasures(database: Database): boolean {
  try {
    return database.prepare('SELECT erasures FROM counters').pluck().get() !== 0;
  } catch {
    return false;
  }
}

/**
 * Rewrites the file, because SQLite leaves copies of old rows in the unused parts of its pages. Only the last process
 * to stop can lock the file for that. Processes that stop together get in each other's way, so each tries a few times.
 * False if the file is still in use.
 */
export async function scrub(path: string): Promise<boolean> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const database = new Sqlite(path, { timeout: 0, fileMustExist: true });
    try {
      database.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT');
      if (hasErasures(database)) database.exec('VACUUM; UPDATE counters SET erasures = 0');
      return true;
    } catch (error) {
      if (!isLocked(error)) throw explainFailure(path, error);
    } finally {
      database.close();
    }
    await sleep(randomInt(MAX_PAUSE_MS));
  }
  return false;
}
