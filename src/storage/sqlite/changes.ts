import type { Database } from 'better-sqlite3';
import type { Changes, GameStore, Notice, StoredGame } from '../../games/ports/store';
import { read } from './errors';
import { STORED_GAME } from './rows';

/** SQLite does not announce other processes' writes, but asking whether there were any costs microseconds. */
const POLL_MS = 25;
/** With more changes than this in one poll, waking everybody is the cheaper way. */
const MAX_NAMED_CHANGES = 5000;

type ChangeFeed = Pick<GameStore, 'changes' | 'subscribe'> & { readonly stop: () => void };

export function changeFeed(database: Database): ChangeFeed {
  const counters = database.prepare<[], Omit<Changes, 'changes'>>(
    'SELECT sequence AS latest, pruned_sequence AS pruned FROM counters',
  );
  const changed = database.prepare<[number, number], StoredGame & { sequence: number }>(
    `SELECT sequence, ${STORED_GAME} FROM games WHERE sequence > ? ORDER BY sequence LIMIT ?`,
  );
  const deleted = database.prepare<[number, number], { sequence: number; id: string }>(
    'SELECT sequence, id FROM deletions WHERE sequence > ? ORDER BY sequence LIMIT ?',
  );
  const names = database
    .prepare<{ seen: number }, string>(
      `SELECT id FROM games WHERE sequence > :seen
       UNION ALL SELECT player_id FROM games CROSS JOIN members ON game = serial WHERE sequence > :seen
       UNION ALL SELECT id FROM deletions WHERE sequence > :seen`,
    )
    .pluck();
  const dataVersion = database.prepare<[], number>('PRAGMA data_version').pluck();
  const schemaVersion = database.prepare<[], number>('PRAGMA schema_version').pluck();
  const moment = (): Omit<Changes, 'changes'> => counters.get() ?? { latest: 0, pruned: 0 };

  const changes = database.transaction((after: number, limit: number): Changes => {
    const games = changed.all(after, limit).map(({ sequence, ...game }) => ({ sequence, id: game.id, game }));
    const deletions = deleted.all(after, limit).map((deletion) => ({ ...deletion, game: null }));
    return { ...moment(), changes: [...games, ...deletions].sort((a, b) => a.sequence - b.sequence).slice(0, limit) };
  });

  const timers: NodeJS.Timeout[] = [];
  function subscribe(listener: (notice: Notice) => void): void {
    let [seenData, seenSchema, seen] = [dataVersion.get(), schemaVersion.get(), moment().latest];
    const look = database.transaction((): Notice => {
      const [{ latest }, data, schema] = [moment(), dataVersion.get(), schemaVersion.get()];
      // Restoring a backup raises the schema's version. Its sequence may be anything.
      const isUnknown = schema !== seenSchema || latest > seen + MAX_NAMED_CHANGES;
      const notice = data === seenData ? [] : isUnknown ? 'all' : names.all({ seen });
      [seenData, seenSchema, seen] = [data, schema, latest];
      return notice;
    });
    // A look that fails misses nothing: the next one starts from the same place.
    const tell = (notice: Notice): void => void (notice.length > 0 && listener(notice));
    timers.push(setInterval(() => void read(look).then(tell, () => undefined), POLL_MS).unref());
  }

  return {
    changes: (after, limit) => read(() => changes(after, limit)),
    subscribe,
    stop: () => timers.forEach(clearInterval),
  };
}
