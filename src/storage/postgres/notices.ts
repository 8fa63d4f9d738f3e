import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from 'pg';
import type { Notice } from '../../games/ports/store';
import { DatabaseError } from '../storage';
import { configOf, ignore, TIMEOUT_MS } from './connection';
import type { Database } from './database';

const HEARTBEAT_MS = 250;
/** A notification carries less than 8,000 bytes. */
const PAYLOAD = /\S.{0,7500}(?= |$)/g;

/** Tells hosts of each other's writes, by LISTEN and NOTIFY. A payload is the sender's name and ids, between spaces. */
export class Notices {
  private sender = randomUUID();
  private client: Client | undefined;
  private readonly listeners: ((notice: Notice) => void)[] = [];
  private readonly stopper = new AbortController();

  constructor(
    private readonly url: string,
    readonly channel: string,
    private readonly database: Database,
  ) {}

  readonly subscribe = (listener: (notice: Notice) => void): void => void this.listeners.push(listener);

  payloadsOf(ids: readonly string[]): string[] {
    return Array.from(ids.join(' ').match(PAYLOAD) ?? [], (part) => `${this.sender} ${part}`);
  }

  /** A write that was given up on may yet commit. Under a new name, this host hears of it as of another's. */
  disownEarlierWrites(): void {
    this.sender = randomUUID();
  }

  /** Listens, and tries that a notification from another connection arrives. */
  async start(other: Client, label: string): Promise<void> {
    const heard = once(await this.listen(), 'notification', { signal: AbortSignal.timeout(TIMEOUT_MS) });
    const unheard = (): never => {
      throw new DatabaseError(`${label} passes on no notifications. Connect directly, or pool in session mode.`);
    };
    await Promise.all([heard.catch(unheard), other.query(`NOTIFY ${this.channel}`)]);
    void this.keepListening();
  }

  stop(): void {
    this.stopper.abort();
    this.hangUp();
  }

  private async listen(): Promise<Client> {
    const client = (this.client = new Client({ ...configOf(this.url), query_timeout: TIMEOUT_MS }));
    client.on('error', ignore).on('notification', ({ payload = '' }) => {
      const [sender, ...ids] = payload.split(' ');
      if (sender !== this.sender && ids.length > 0) this.tell(ids);
    });
    await client.connect();
    await client.query(`LISTEN ${this.channel}`);
    return client;
  }

  /** After any failure everybody reads again: a notification may have been missed, or a watcher's read refused. */
  private async keepListening(): Promise<void> {
    while (await sleep(HEARTBEAT_MS, true, { signal: this.stopper.signal }).catch(() => false)) {
      try {
        const wasLost = !this.client;
        await (this.client?.query('') ?? this.listen());
        if (this.database.recover() || wasLost) this.tell('all');
      } catch {
        this.hangUp();
      }
    }
  }

  private hangUp(): void {
    void this.client?.end();
    this.client = undefined;
  }

  private tell(notice: Notice): void {
    for (const listener of this.listeners) listener(notice);
  }
}
