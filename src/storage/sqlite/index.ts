import type { Storage, StorageOptions } from '../storage';
import { changeFeed } from './changes';
import { claims } from './claims';
import { explainFailure, openDatabase } from './database';
import { gameQueries } from './game-queries';
import { gameWrites } from './game-writes';
import { GroupCommit } from './group-commit';
import { groupRead } from './group-read';
import { playerStore } from './player-store';
import { hasErasures, scrub } from './scrub';
import { inCurrentFormat } from './source';
import { upkeep } from './upkeep';

function open(file: string, { onCommit, onWarning, isSource }: StorageOptions): Storage {
  const database = openDatabase(file);
  const commits = new GroupCommit(database, onCommit);
  try {
    const readTogether = groupRead(database);
    const { stop, ...feed } = changeFeed(database);
    return {
      games: {
        ...gameQueries(database, readTogether),
        ...gameWrites(database, commits),
        ...claims(database, commits),
        ...upkeep(database, commits),
        ...feed,
      },
      players: playerStore(database, commits, readTogether),
      close: async () => {
        stop();
        commits.flushNow();
        const needsScrub = !isSource && hasErasures(database);
        database.close();
        if (!needsScrub || (await scrub(database.name))) return;
        onWarning?.(
          'Another process has the database open, so erased data stays in its files until a server stops alone.',
        );
      },
    };
  } catch (error) {
    // Preparing the statements checks the schema.
    database.close();
    throw explainFailure(database.name, error, 'damaged');
  }
}

export function openSqlite(file: string, options: StorageOptions): Storage {
  if (!options.isSource) return open(file, options);
  const source = inCurrentFormat(file);
  try {
    const storage = open(source.file, options);
    return { ...storage, close: () => storage.close().finally(source.release) };
  } catch (error) {
    source.release();
    throw error;
  }
}
