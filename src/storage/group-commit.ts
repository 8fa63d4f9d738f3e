import type { Database, Transaction } from 'better-sqlite3';
import { isLocked, translate } from './errors';

const RETRY_MS = 15;
/** How long a write waits for another process's lock before it is refused. */
const PATIENCE_MS = 2000;

interface Job {
  readonly queuedAt: number;
  /** Runs the statements, and returns what reports their outcome once they are committed. */
  readonly run: () => () => void;
  readonly reject: (error: unknown) => void;
}

/** The writes of one turn of the event loop share a transaction, and so one sync to disk. */
export class GroupCommit {
  private jobs: Job[] = [];
  private readonly transaction: Transaction<(jobs: readonly Job[]) => (() => void)[]>;

  constructor(private readonly database: Database) {
    // Any error ends the whole batch: SQLite may have rolled back, and later statements would commit by themselves.
    this.transaction = database.transaction((jobs) => jobs.map((job) => job.run()));
  }

  /** `write` must check before it changes anything, since it cannot be rolled back alone. */
  add<Value>(write: () => Value): Promise<Value> {
    return new Promise((resolve, reject) => {
      const run = (): (() => void) => {
        const value = write();
        return () => resolve(value);
      };
      if (this.jobs.push({ queuedAt: performance.now(), run, reject }) === 1) setImmediate(() => this.flush());
    });
  }

  /** Commits what waits, or refuses it if that cannot be done at once. */
  close(): void {
    this.flush(0);
    this.database.close();
  }

  private flush(patienceMs = PATIENCE_MS): void {
    const jobs = this.jobs;
    if (jobs.length === 0) return;
    this.jobs = [];
    try {
      for (const report of this.transaction.immediate(jobs)) report();
    } catch (error) {
      const refusal = translate(error);
      for (const job of jobs) {
        if (isLocked(error) && performance.now() - job.queuedAt < patienceMs) this.jobs.push(job);
        else job.reject(refusal);
      }
      if (this.jobs.length > 0) setTimeout(() => this.flush(), RETRY_MS);
    }
  }
}
