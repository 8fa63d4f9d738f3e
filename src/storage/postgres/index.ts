import { labelOf } from '../address';
import type { Storage, StorageOptions } from '../storage';
import { claims } from './claims';
import { connect } from './connection';
import { Database } from './database';
import { explainFailure } from './errors';
import { gameQueries } from './game-queries';
import { gameWrites } from './game-writes';
import { listing } from './listing';
import { Notices } from './notices';
import { playerStore } from './player-store';
import { beginMigrated, checkCurrent } from './schema';
import { upkeep } from './upkeep';

/** Schemas of one database share its channels. */
const CHANNEL = "SELECT 'turnhall_' || md5(current_schema()) AS channel";

export async function openPostgres(url: string, { isSource, onCommit }: StorageOptions): Promise<Storage> {
  const label = labelOf(url);
  const client = await connect(url);
  const database = new Database(url);
  let notices: Notices | undefined;
  const close = (): Promise<void> => {
    notices?.stop();
    return database.close();
  };
  try {
    await (isSource ? checkCurrent(client, label) : beginMigrated(client, label).then(() => client.query('COMMIT')));
    notices = new Notices(url, (await client.query<{ channel: string }>(CHANNEL)).rows[0].channel, database);
    if (!isSource) await notices.start(client, label);
    const games = {
      ...gameQueries(database),
      ...gameWrites(database, notices, onCommit),
      ...claims(database),
      ...upkeep(database, url),
      list: listing(database),
      subscribe: notices.subscribe,
    };
    return { games, players: playerStore(database), close };
  } catch (error) {
    await close();
    throw explainFailure(label, error);
  } finally {
    void client.end();
  }
}
