import { setImmediate as nextTurn } from 'node:timers/promises';

const TOPICS_PER_TURN = 200;

/** Wakes those who wait on a topic: the id of a game or of a player. A hint only says that it is worth reading again. */
export class ChangeNotifier {
  private readonly topics = new Map<string, Set<() => void>>();

  send(topic: string): void {
    const wakers = this.topics.get(topic);
    if (wakers) for (const wake of wakers) wake();
  }

  async sendAll(): Promise<void> {
    for (const [index, topic] of [...this.topics.keys()].entries()) {
      this.send(topic);
      if ((index + 1) % TOPICS_PER_TURN === 0) await nextTurn();
    }
  }

  /** Reads at once and after each hint, until the signal aborts. A hint that comes during a read is not lost. */
  async *reads<Value>(topic: string, signal: AbortSignal, read: () => Promise<Value>): AsyncGenerator<Value> {
    let wake = (): void => undefined;
    const waker = (): void => wake();
    const wakers = this.topics.get(topic) ?? new Set();
    this.topics.set(topic, wakers.add(waker));
    signal.addEventListener('abort', waker);
    try {
      do {
        const hinted = new Promise<void>((resolve) => (wake = resolve));
        yield await read();
        if (!signal.aborted) await hinted;
      } while (!signal.aborted);
    } finally {
      signal.removeEventListener('abort', waker);
      wakers.delete(waker);
      if (wakers.size === 0) this.topics.delete(topic);
    }
  }

  /** The first value that passes the test or, once the signal aborts, the value as it then is. */
  async until<Value>(
    topic: string,
    signal: AbortSignal,
    read: () => Promise<Value>,
    test: (value: Value) => boolean,
  ): Promise<Value> {
    for await (const value of this.reads(topic, signal, read)) if (test(value)) return value;
    return read();
  }
}
