import { openSqlite } from './sqlite';
import type { Storage, StorageOptions } from './storage';

export { isUrl, labelOf } from './address';
export * from './storage';

/** Opens and migrates the database. It rejects with a DatabaseError, having changed nothing, if that cannot be done. */
export function openStorage(db: string, options: StorageOptions = {}): Promise<Storage> {
  return openSqlite(db, options);
}
