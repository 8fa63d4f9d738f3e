import type { Bots } from './bots';
import type { ChangeNotifier } from '../service/notifier';
import type { GameLog } from '../service/log';
import { Refusal } from '../model/refusal';
import type { GameStore } from '../ports/store';
import type { Writer } from '../service/writer';

const INTERVAL_MS = 500;
const GAMES_PER_SWEEP = 250;
const RECEIPTS_PER_SWEEP = 4000;
/** A day is promised; the extra hour allows for clocks that differ. */
const RECEIPT_LIFE_MS = 25 * 60 * 60 * 1000;

export interface SweepParts {
  readonly store: GameStore;
  readonly log: GameLog;
  readonly writer: Writer;
  readonly notifier: ChangeNotifier;
  readonly bots: Bots;
  readonly report: (error: unknown) => void;
}

/** All that is due although nobody asks, found in the store so that it survives restarts. */
function choresOf({ store, log, writer, notifier, bots, report }: SweepParts): (() => Promise<unknown>)[] {
  const each = (ids: Iterable<string>, task: (id: string) => Promise<unknown>): Promise<unknown> =>
    Promise.all(
      [...ids].map((id) =>
        task(id).catch((error: unknown) => {
          if (!(error instanceof Refusal && error.code === 'game-not-found')) report(error);
        }),
      ),
    );
  const hearOtherProcesses = async (): Promise<unknown> => (await store.changedElsewhere()) && notifier.sendAll();
  const enforceDeadlines = async (): Promise<unknown> =>
    each(await store.overdue(writer.now(), GAMES_PER_SWEEP), (id) => writer.settle(id));
  const wakeBots = async (): Promise<unknown> =>
    each(new Set([...(await store.awaitingBots(GAMES_PER_SWEEP)), ...bots.busyIds]), async (id) =>
      bots.consider(id, (await log.find(id)) ?? null),
    );
  const forgetOldKeys = (): Promise<unknown> => store.pruneReceipts(writer.now() - RECEIPT_LIFE_MS, RECEIPTS_PER_SWEEP);
  const forgetIdleGames = (): Promise<unknown> => Promise.resolve(log.forgetIdle());
  return [hearOtherProcesses, enforceDeadlines, wakeBots, forgetOldKeys, forgetIdleGames];
}

/** Each chore keeps its own pace, so one that waits for a locked database holds up no other. Returns the stop. */
export function startSweep(parts: SweepParts): () => Promise<void> {
  const running = new Map<unknown, Promise<unknown>>();
  const chores = choresOf(parts);
  const sweep = (): void => {
    for (const chore of chores.filter((each) => !running.has(each))) {
      running.set(
        chore,
        chore()
          .catch(parts.report)
          .finally(() => running.delete(chore)),
      );
    }
  };
  const timer = setInterval(sweep, INTERVAL_MS);
  sweep();
  return async () => {
    clearInterval(timer);
    await Promise.all(running.values());
  };
}
