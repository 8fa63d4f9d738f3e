import type { Database } from 'better-sqlite3';
import type { Player, PlayerStore } from '../../players/store';
import { read } from './errors';
import type { GroupCommit } from './group-commit';

export function playerStore(database: Database, commits: GroupCommit): PlayerStore {
  const insert = database.prepare('INSERT INTO players (id, name, token_hash) VALUES (?, ?, ?)');
  const byId = database.prepare('SELECT 1 FROM players WHERE id = ?');
  const byToken = database.prepare<[Buffer], Player>('SELECT id, name FROM players WHERE token_hash = ?');
  const replace = database.prepare('UPDATE players SET token_hash = ? WHERE token_hash = ?');
  return {
    add: ({ id, name }, tokenHash) => commits.add(() => void insert.run(id, name, tokenHash)),
    has: (id) => read(() => byId.get(id) !== undefined),
    findByToken: (tokenHash) => read(() => byToken.get(tokenHash)),
    replaceToken: (oldHash, newHash) => commits.add(() => replace.run(newHash, oldHash).changes === 1),
  };
}
