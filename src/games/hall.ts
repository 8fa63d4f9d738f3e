import type { Random } from '../engine/random';
import { Analyst } from './analyst';
import { Bots } from './bots';
import { Hints } from './hints';
import { GameLog } from './log';
import { Importer } from './pdn/importer';
import { Reader } from './reader';
import { Referee } from './referee';
import type { Search } from './search';
import type { GameStore } from './store';
import { startSweep } from './sweep';
import { Writer } from './writer';

/** All that games need from outside. */
export interface HallPorts {
  readonly store: GameStore;
  readonly search: Search;
  readonly now: () => number;
  readonly random: Random;
  readonly isPlayer: (id: string) => Promise<boolean>;
  /** Takes the faults that belong to no request. */
  readonly report: (error: unknown) => void;
}

/** The way in to this folder. */
export interface Hall {
  readonly referee: Referee;
  readonly reader: Reader;
  readonly analyst: Analyst;
  readonly importer: Importer;
  readonly close: () => Promise<void>;
}

export function openHall({ store, search, now, random, isPlayer, report }: HallPorts): Hall {
  const log = new GameLog(store);
  const hints = new Hints();
  const writer = new Writer(log, store, now);
  const referee = new Referee(writer, log, random, isPlayer);
  const bots = new Bots(log, referee, search, report);
  const stopSweep = startSweep({ store, log, writer, hints, bots, report });
  return {
    referee,
    reader: new Reader(log, store, writer, hints),
    analyst: new Analyst(search, random),
    importer: new Importer(writer, store, random),
    close: () => {
      bots.stop();
      return stopSweep();
    },
  };
}
