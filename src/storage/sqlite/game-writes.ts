import type { Database } from 'better-sqlite3';
import type { Append, GameStore, IdempotencyRecord, Summary } from '../../games/ports/store';
import { read } from './errors';
import type { GroupCommit } from './group-commit';

export type GameWrites = Pick<GameStore, 'append' | 'remove' | 'pruneReceipts'>;

const haveSameLists = (a: Summary, b: Summary): boolean =>
  a.status === b.status && a.archived === b.archived && a.memberIds.join() === b.memberIds.join();

const haveSameTurn = (a: Summary, b: Summary): boolean =>
  a.turnPlayerId === b.turnPlayerId && a.deadline === b.deadline && a.botKeeps === b.botKeeps;

export function gameWrites(database: Database, commits: GroupCommit): GameWrites {
  const head = database.prepare<[string], { serial: number; version: number }>(
    'SELECT serial, (SELECT max(version) FROM events WHERE game = serial) AS version FROM games WHERE id = ?',
  );
  const insertGame = database.prepare('INSERT INTO games (id, type, listed, status, archived) VALUES (?, ?, ?, ?, ?)');
  const insertEvent = database.prepare('INSERT INTO events (game, version, event) VALUES (?, ?, ?)');
  const setStatus = database.prepare('UPDATE games SET status = ?, archived = ? WHERE serial = ?');
  const setTurn = database.prepare('UPDATE games SET turn_player_id = ?, deadline = ?, bot_keeps = ? WHERE serial = ?');
  const deleteMembers = database.prepare('DELETE FROM members WHERE game = ?');
  const insertMember = database.prepare(
    'INSERT INTO members (game, player_id, type, status, archived) VALUES (?, ?, ?, ?, ?)',
  );
  const deleteGame = database.prepare('DELETE FROM games WHERE id = ?');
  const insertReceipt = database.prepare(
    'INSERT OR IGNORE INTO receipts (key, fingerprint, game_id, version, is_new, at) VALUES (?, ?, ?, ?, ?, ?)',
  );
  const anyOldReceipt = database.prepare('SELECT 1 FROM receipts WHERE at < ? LIMIT 1');
  const deleteOldReceipts = database.prepare(
    'DELETE FROM receipts WHERE rowid IN (SELECT rowid FROM receipts WHERE at < ? ORDER BY at LIMIT ?)',
  );

  const claim = ({ key, fingerprint, gameId, version, isNew, at }: IdempotencyRecord): boolean =>
    insertReceipt.run(key, fingerprint, gameId, version, Number(isNew), at).changes === 1;

  // Most moves change nothing in the summary, and then cost one insert.
  function write({ id, version, event, summary, previousSummary: previous }: Append, known?: number): void {
    const { type, listed, status, memberIds, turnPlayerId, deadline, botKeeps } = summary;
    const archived = Number(summary.archived);
    const serial = known ?? insertGame.run(id, type, Number(listed), status, archived).lastInsertRowid;
    insertEvent.run(serial, version, JSON.stringify(event));
    if (!previous || !haveSameTurn(previous, summary)) setTurn.run(turnPlayerId, deadline, botKeeps, serial);
    if (previous && haveSameLists(previous, summary)) return;
    if (previous) {
      setStatus.run(status, archived, serial);
      deleteMembers.run(serial);
    }
    for (const playerId of memberIds) insertMember.run(serial, playerId, type, status, archived);
  }

  return {
    append: (appends, receipt) =>
      commits.add(() => {
        const heads = appends.map(({ id }) => head.get(id));
        if (appends.some(({ version }, index) => (heads[index]?.version ?? 0) !== version - 1)) return false;
        if (receipt && !claim(receipt)) return false;
        appends.forEach((append, index) => write(append, heads[index]?.serial));
        return true;
      }),
    remove: (id, version) => commits.add(() => head.get(id)?.version === version && deleteGame.run(id).changes === 1),
    pruneReceipts: async (before, limit) => {
      if (await read(() => anyOldReceipt.get(before))) await commits.add(() => deleteOldReceipts.run(before, limit));
    },
  };
}
