import type { Random } from '../engine/random';
import { Analyst } from './service/analyst';
import { Bots } from './jobs/bots';
import { ChangeNotifier } from './service/notifier';
import { GameLog } from './service/log';
import { Importer } from './service/import/importer';
import { Reader } from './service/reader';
import { Referee } from './service/referee';
import type { Search } from './ports/search';
import type { GameStore } from './ports/store';
import { startSweep } from './jobs/sweep';
import { Writer } from './service/writer';

/** All that games need from outside. */
export interface GamePorts {
  readonly store: GameStore;
  readonly search: Search;
  readonly now: () => number;
  readonly random: Random;
  readonly isPlayer: (id: string) => Promise<boolean>;
  /** Takes the faults that belong to no request. */
  readonly report: (error: unknown) => void;
}

/** The way in to this folder. */
export interface GameServices {
  readonly referee: Referee;
  readonly reader: Reader;
  readonly analyst: Analyst;
  readonly importer: Importer;
  readonly close: () => Promise<void>;
}

export function startGameServices({ store, search, now, random, isPlayer, report }: GamePorts): GameServices {
  const log = new GameLog(store);
  const notifier = new ChangeNotifier();
  const writer = new Writer(log, store, now);
  const referee = new Referee(writer, log, random, isPlayer);
  const bots = new Bots(log, referee, search, report);
  const stopSweep = startSweep({ store, log, writer, notifier, bots, report });
  return {
    referee,
    reader: new Reader(log, store, writer, notifier),
    analyst: new Analyst(search, random),
    importer: new Importer(writer, store, random),
    close: () => {
      bots.stop();
      return stopSweep();
    },
  };
}
