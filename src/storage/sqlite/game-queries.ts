import type { Database, Statement } from 'better-sqlite3';
import type { GameStore, ListQuery, IdempotencyRecord } from '../../games/ports/store';
import { read } from './errors';

export type GameQueries = Omit<GameStore, 'append' | 'remove' | 'pruneReceipts'>;

type Entry = { id: string; serial: number };
type Page = { playerId?: string; type: string; status: string; archived: number; before: number; limit: number };
type StoredEvent = Awaited<ReturnType<GameStore['events']>>[number];

function listing(database: Database): (query: ListQuery) => Entry[] {
  const listed = database.prepare<Page, Entry>(`
    SELECT id, serial FROM games INDEXED BY games_listed
    WHERE listed AND type = :type AND status = :status AND archived = :archived AND serial < :before
    ORDER BY serial DESC LIMIT :limit`);
  const toMove = database.prepare<Page, Entry>(`
    SELECT id, serial FROM games INDEXED BY games_by_turn
    WHERE turn_player_id = :playerId AND type = :type AND :status = 'playing' AND archived = :archived
    AND serial < :before ORDER BY serial DESC LIMIT :limit`);
  const ofMember = database.prepare<Page, Entry>(`
    SELECT id, serial FROM members INDEXED BY members_by_player JOIN games ON serial = game
    WHERE player_id = :playerId AND members.type = :type AND members.status = :status AND members.archived = :archived
    AND game < :before ORDER BY game DESC LIMIT :limit`);

  // One seek for each combination of the filters' values, then a merge: no filter ever scans the games that it leaves out.
  return database.transaction((query: ListQuery) => {
    const { member, types, statuses, before = Number.MAX_SAFE_INTEGER, limit } = query;
    const kinds = query.archived === undefined ? [0, 1] : [Number(query.archived)];
    const statement: Statement<Page, Entry> = member ? (member.toMove ? toMove : ofMember) : listed;
    const page = { playerId: member?.playerId, before, limit };
    return types
      .flatMap((type) => statuses.flatMap((status) => kinds.map((archived) => ({ ...page, type, status, archived }))))
      .flatMap((seek) => statement.all(seek))
      .sort((a, b) => b.serial - a.serial)
      .slice(0, limit);
  });
}

export function gameQueries(database: Database): GameQueries {
  const column = <Value>(sql: string): Statement<unknown[], Value> => database.prepare<unknown[], Value>(sql).pluck();
  const version = column<number>(
    'SELECT (SELECT max(version) FROM events WHERE game = serial) FROM games WHERE id = ?',
  );
  const events = column<string>(
    'SELECT event FROM events JOIN games ON serial = game WHERE id = ? AND version BETWEEN ? AND ? ORDER BY version',
  );
  const overdue = column<string>('SELECT id FROM games WHERE deadline <= ? ORDER BY deadline LIMIT ?');
  const awaitingBots = column<string>(
    'SELECT id FROM games WHERE bot_keeps IS NOT NULL ORDER BY bot_keeps DESC LIMIT ?',
  );
  const receipt = database.prepare<[string], Omit<IdempotencyRecord, 'isNew'> & { isNew: number }>(
    'SELECT key, fingerprint, game_id AS gameId, version, is_new AS isNew, at FROM receipts WHERE key = ?',
  );
  const anyGame = column<number>('SELECT max(serial) FROM games');
  const dataVersion = column<number>('PRAGMA data_version');
  const list = listing(database);
  let seenDataVersion = dataVersion.get();

  return {
    versionOf: (id) => read(() => version.get(id)),
    events: (id, first, last) => read(() => events.all(id, first, last).map((json) => JSON.parse(json) as StoredEvent)),
    list: (query) => read(() => list(query)),
    overdue: (now, limit) => read(() => overdue.all(now, limit)),
    awaitingBots: (limit) => read(() => awaitingBots.all(limit)),
    receipt: (key) =>
      read(() => {
        const row = receipt.get(key);
        return row && { ...row, isNew: row.isNew === 1 };
      }),
    changedElsewhere: () => read(() => seenDataVersion !== (seenDataVersion = dataVersion.get())),
    ping: () => read(() => void anyGame.get()),
  };
}
