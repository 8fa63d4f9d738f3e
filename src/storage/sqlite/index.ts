import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Storage, StorageOptions } from '../storage';
import { backUp } from './backup';
import { changeFeed } from './changes';
import { claims } from './claims';
import { explainFailure, isCurrent, openDatabase } from './database';
import { gameQueries } from './game-queries';
import { gameWrites } from './game-writes';
import { GroupCommit } from './group-commit';
import { playerStore } from './player-store';
import { hasErasures, scrub } from './scrub';
import { upkeep } from './upkeep';

function open(file: string, { onCommit, isSource }: StorageOptions): Storage {
  const database = openDatabase(file);
  const commits = new GroupCommit(database, onCommit);
  try {
    const { stop, ...feed } = changeFeed(database);
    return {
      games: {
        ...gameQueries(database),
        ...gameWrites(database, commits),
        ...claims(database, commits),
        ...upkeep(database, commits),
        ...feed,
      },
      players: playerStore(database, commits),
      close: async () => {
        stop();
        commits.flushNow();
        const needsScrub = !isSource && hasErasures(database);
        database.close();
        if (needsScrub) await scrub(database.name);
      },
    };
  } catch (error) {
    // Preparing the statements checks the schema.
    database.close();
    throw explainFailure(database.name, error, 'damaged');
  }
}

export async function openSqlite(file: string, options: StorageOptions): Promise<Storage> {
  if (!options.isSource || (existsSync(file) && isCurrent(file))) return open(file, options);
  // A server of the older release may be using the file, so a copy is migrated in its place.
  const folder = mkdtempSync(join(tmpdir(), 'turnhall-'));
  const removeCopy = (): void => rmSync(folder, { recursive: true, force: true });
  try {
    backUp(file, join(folder, 'copy.db'));
    const storage = await openSqlite(join(folder, 'copy.db'), {});
    return { ...storage, close: () => storage.close().finally(removeCopy) };
  } catch (error) {
    removeCopy();
    throw error;
  }
}
