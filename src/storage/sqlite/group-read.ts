import type { Database } from 'better-sqlite3';
import { read } from './errors';

export type GroupRead = <Value>(query: () => Value) => Promise<Value>;

/** The look-ups of one turn of the event loop share a transaction, whose locks cost more than a look-up does. */
export function groupRead(database: Database): GroupRead {
  const [begin, end] = [database.prepare('BEGIN'), database.prepare('COMMIT')];
  let queries: (() => void)[] = [];
  const flush = (): void => {
    const batch = queries;
    queries = [];
    const isShared = batch.length > 1 && database.open;
    if (isShared) begin.run();
    for (const run of batch) run();
    // An error may have ended the transaction.
    if (database.inTransaction) end.run();
  };
  return (query) =>
    new Promise((resolve) => {
      if (queries.push(() => resolve(read(query))) === 1) setImmediate(flush);
    });
}
