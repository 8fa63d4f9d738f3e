import { isUrl } from './address';
import { openSqlite } from './sqlite';
import type { Storage, StorageOptions } from './storage';

export { isUrl, labelOf } from './address';
export { copyDatabase } from './copy';
export * from './storage';

/** Opens and migrates the database. It rejects with a DatabaseError, having changed nothing, if that cannot be done. */
export async function openStorage(db: string, options: StorageOptions = {}): Promise<Storage> {
  // The PostgreSQL driver is loaded only when it is used.
  return isUrl(db) ? (await import('./postgres/index.js')).openPostgres(db, options) : openSqlite(db, options);
}
