import { setTimeout as sleep } from 'node:timers/promises';
import { Pool, type PoolClient, type QueryConfig } from 'pg';
import { configOf, ignore, TIMEOUT_MS } from './connection';
import { isLost, isRolledBack, unavailable } from './errors';

const POOL_SIZE = 8;
/** For this long after it was first sent, a statement whose answer was lost is sent again. */
const PATIENCE_MS = 2000;
const RETRY_MS = 25;

/**
 * Every statement here is a seek in an index, and is planned once. A plan made for tables that are still small would
 * scan them, and go on doing so as they grow.
 */
const SESSION = `
  SET plan_cache_mode = force_generic_plan; SET jit = off; SET enable_seqscan = off; SET enable_bitmapscan = off;
  SET enable_hashjoin = off; SET enable_mergejoin = off;
  SET default_transaction_isolation = 'read committed'; SET lock_timeout = ${PATIENCE_MS}`;

export type Statement<Row> = (...values: unknown[]) => Promise<Row[]>;

/** A condition that takes the lock which `write_batch` takes, before the statement changes any row. */
export const IN_TURN = '(SELECT true FROM counters WHERE is_only FOR UPDATE)';

/** Null, which equals nothing, in place of text that PostgreSQL would refuse or change. */
export const searchable = (text: string): string | null => (/[\0\p{Cs}]/u.test(text) ? null : text);

/** A pool that runs prepared statements, each in a transaction of its own. */
export class Database {
  /** A statement has failed since the database was last heard from. */
  private hasFailed = false;
  /** One has timed out. Others are then refused at once, or each would wait as long. */
  private isSilent = false;
  private failedAt = -Infinity;
  private readonly pool: Pool;
  private statements = 0;

  constructor(url: string) {
    this.pool = new Pool({ ...configOf(url), max: POOL_SIZE, query_timeout: TIMEOUT_MS, idleTimeoutMillis: 60_000 })
      .on('error', ignore)
      .on('connect', (client) => client.on('error', ignore));
    this.pool.options.onConnect = (client): unknown => client.query(SESSION);
  }

  reader<Row>(text: string): Statement<Row> {
    return this.prepare(text, false);
  }

  /** Running the statement twice must come to the same as running it once. */
  writer<Row>(text: string): Statement<Row> {
    return this.prepare(text, true);
  }

  /** Notes that the database answers. True if a statement has failed since the last time. */
  recover(): boolean {
    const { hasFailed } = this;
    this.hasFailed = this.isSilent = false;
    return hasFailed;
  }

  msSinceFailure(): number {
    return performance.now() - this.failedAt;
  }

  close(): Promise<void> {
    return this.pool.end();
  }

  private prepare<Row>(text: string, isWrite: boolean): Statement<Row> {
    const name = `turnhall ${++this.statements}`;
    return (...values) => this.run({ name, text, values }, isWrite);
  }

  private async run<Row>(query: QueryConfig, isWrite: boolean): Promise<Row[]> {
    if (this.isSilent) throw unavailable(new Error('The database does not answer.'), false);
    const start = performance.eventLoopUtilization();
    for (let attempt = 1, mayBeStored = false; ; attempt++, await sleep(RETRY_MS)) {
      let client: PoolClient | undefined;
      try {
        client = await this.pool.connect();
        const { rows } = await client.query(query);
        client.release();
        return rows as Row[];
      } catch (error) {
        client?.release(true);
        const wasCutOff = client !== undefined && isLost(error);
        if (client && !wasCutOff && !isRolledBack(error)) throw error;
        mayBeStored ||= isWrite && wasCutOff;
        const { idle, active } = performance.eventLoopUtilization(start);
        const waited = idle + active;
        // If this process was held up, the time may have run out with the answer already here.
        const wasHeldUp = attempt === 1 && active > PATIENCE_MS;
        if (wasHeldUp || ((wasCutOff || mayBeStored) && waited < PATIENCE_MS)) continue;
        this.hasFailed = true;
        this.failedAt = performance.now();
        this.isSilent ||= waited > TIMEOUT_MS - RETRY_MS;
        throw unavailable(error, mayBeStored);
      }
    }
  }
}
