import type { Database } from 'better-sqlite3';

/** "TURN" in ASCII: the mark in the file's header that says that it is ours. */
export const APPLICATION_ID = 0x5455524e;

export const formatOf = (database: Database): number => Number(database.pragma('user_version', { simple: true }));

export function migrate(database: Database, migrations: readonly string[]): void {
  // The format is read again under the lock: another process may be starting too.
  const step = database.transaction(() => {
    const format = formatOf(database);
    if (format >= migrations.length) return;
    database.exec(migrations[format]);
    database.pragma(`application_id = ${APPLICATION_ID}`);
    database.pragma(`user_version = ${format + 1}`);
  });
  while (formatOf(database) < migrations.length) step.immediate();
}
