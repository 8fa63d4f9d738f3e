import type { Player } from '../../players/store';
import type { Storage } from '../storage';
import { lookUp } from './coalesce';
import { IN_TURN, searchable, type Database } from './database';

export function playerStore(database: Database): Storage['players'] {
  const byIds = database.reader<Player>('SELECT id, name FROM players WHERE id = ANY ($1) AND NOT erased');
  const byTokens = database.reader<Player & { hash: string }>(
    "SELECT id, name, '\\x' || encode(token_hash, 'hex') AS hash FROM players WHERE token_hash = ANY ($1)",
  );
  const [byId, byToken] = [lookUp(byIds, ({ id }) => id), lookUp(byTokens, ({ hash }) => hash)];
  const erased = database.reader<{ id: string }>('SELECT id FROM players WHERE erased LIMIT $1');
  const insert = database.writer('INSERT INTO players VALUES ($1, $2, $3) ON CONFLICT (id) DO NOTHING');
  const remove = database.writer(`DELETE FROM players WHERE ${IN_TURN} AND id = $1 AND erased`);
  const update = (clauses: string): ((...values: unknown[]) => Promise<boolean>) => {
    const statement = database.writer(`UPDATE players SET ${clauses} RETURNING true`);
    return async (...values) => (await statement(...values)).length === 1;
  };
  const setToken = update('token_hash = $2 WHERE id = $1 AND NOT erased');
  const rename = update('name = $2 WHERE id = $1 AND NOT erased');
  // In turn with the batches, so that one which names the player either commits before this or is refused.
  const erase = update(
    `erased = true, name = NULL, token_hash = uuid_send(gen_random_uuid()) WHERE ${IN_TURN} AND id = $1`,
  );

  return {
    add: async ({ id, name }, tokenHash) => void (await insert(id, name, tokenHash)),
    find: (id) => byId(searchable(id)),
    findByToken: async (tokenHash) => {
      const row = await byToken(`\\x${Buffer.from(tokenHash).toString('hex')}`);
      return row && { id: row.id, name: row.name };
    },
    // The new token is there already if the statement is sent a second time.
    replaceToken: update('token_hash = $2 WHERE token_hash = ANY (ARRAY[$1::bytea, $2])'),
    setToken: (id, tokenHash) => setToken(searchable(id), tokenHash),
    rename: (id, name) => rename(searchable(id), name),
    beginErasure: (id) => erase(searchable(id)),
    unfinishedErasures: async (limit) => (await erased(limit)).map(({ id }) => id),
    finishErasure: async (id) => void (await remove(searchable(id))),
  };
}
