import type { GameStore } from '../../games/ports/store';
import type { PlayerStore } from '../../players/store';
import { explainFailure, openDatabase } from './database';
import { gameQueries } from './game-queries';
import { gameWrites } from './game-writes';
import { GroupCommit } from './group-commit';
import { playerStore } from './player-store';

export interface Storage {
  readonly games: GameStore;
  readonly players: PlayerStore;
  readonly close: () => void;
}

/** Throws a DatabaseFileError, with the file untouched, if it cannot be used. */
export function openStorage(file: string): Storage {
  const database = openDatabase(file);
  const commits = new GroupCommit(database);
  try {
    return {
      games: { ...gameQueries(database), ...gameWrites(database, commits) },
      players: playerStore(database, commits),
      close: () => commits.close(),
    };
  } catch (error) {
    // Preparing the statements checks the schema.
    database.close();
    throw explainFailure(database.name, error);
  }
}
