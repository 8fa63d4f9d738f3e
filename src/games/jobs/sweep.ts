import type { Roster } from '../ports/roster';
import type { GameStore } from '../ports/store';
import { skipLost } from '../service/persistence/damage';
import type { PlayerData } from '../service/writing/player-data';
import type { GameRepository } from '../service/persistence/repository';
import type { Writer } from '../service/writing/writer';
import type { Bots } from './bots';
import { claimGames } from './claims';

const INTERVAL_MS = 500;
const GAMES_AT_ONCE = 200;
const ROWS_PER_PRUNING = 4000;
const DAY_MS = 24 * 60 * 60 * 1000;
/** A day is promised for keys, and 30 days for deletions. The rest allows for clocks that differ. */
const KEY_LIFE_MS = (25 / 24) * DAY_MS;
const DELETION_LIFE_MS = 31 * DAY_MS;

export interface SweepParts {
  readonly store: GameStore;
  readonly roster: Roster;
  readonly games: GameRepository;
  readonly writer: Writer;
  readonly playerData: PlayerData;
  readonly bots: Bots;
  readonly keepDays?: number;
  readonly report: (error: unknown) => void;
}

type Job = (parts: SweepParts, signal: AbortSignal) => Promise<unknown>;

const enforceDeadlines: Job = async ({ store, games, writer }, signal) => {
  for (let hasMore = true; hasMore && !signal.aborted;) {
    const due = await claimGames(store, games, { queue: 'deadline', now: writer.now(), limit: GAMES_AT_ONCE });
    await Promise.all(due.games.map(({ id }) => writer.applyTimeout(id).catch(skipLost)));
    hasMore = due.hasMore;
  }
};

const deleteOldGames: Job = async ({ store, games, writer, keepDays }) => {
  if (keepDays === undefined) return;
  const old = await store.unchangedSince(writer.now() - keepDays * DAY_MS, GAMES_AT_ONCE);
  await Promise.all(old.map((game) => games.remove(game, writer.now())));
};

const finishErasures: Job = async ({ roster, playerData, report }, signal) => {
  for (const id of await roster.unfinishedErasures(GAMES_AT_ONCE)) {
    if (!signal.aborted) await playerData.erase(id, signal).catch((error: unknown) => signal.aborted || report(error));
  }
};

/** All that is due although nobody asks. It is found in the store, so it survives restarts. */
const JOBS: readonly Job[] = [
  enforceDeadlines,
  deleteOldGames,
  finishErasures,
  ({ bots }) => bots.sweep(),
  ({ store, writer }) => store.prune('keys', writer.now() - KEY_LIFE_MS, ROWS_PER_PRUNING),
  ({ store, writer }) => store.prune('deletions', writer.now() - DELETION_LIFE_MS, ROWS_PER_PRUNING),
];

/** Each job keeps its own pace, so one that waits or fails holds up no other. Returns the stop. */
export function startSweep(parts: SweepParts): () => Promise<void> {
  const running = new Map<Job, Promise<unknown>>();
  const stop = new AbortController();
  const sweep = (): void => {
    for (const job of JOBS.filter((each) => !running.has(each))) {
      const run = job(parts, stop.signal).catch((error: unknown) => stop.signal.aborted || parts.report(error));
      running.set(
        job,
        run.finally(() => running.delete(job)),
      );
    }
  };
  const timer = setInterval(sweep, INTERVAL_MS);
  sweep();
  return async () => {
    clearInterval(timer);
    stop.abort();
    await Promise.all(running.values());
  };
}
