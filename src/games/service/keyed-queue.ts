/** Runs the tasks that share a key one after another, in the order that they came. */
export class KeyedQueue {
  /** A key is present while one of its tasks runs. */
  private readonly waiting = new Map<string, (() => void)[]>();

  async run<Value>(key: string, task: () => Promise<Value>): Promise<Value> {
    const line = this.waiting.get(key);
    if (line) await new Promise<void>((resolve) => line.push(resolve));
    else this.waiting.set(key, []);
    try {
      return await task();
    } finally {
      const next = this.waiting.get(key)?.shift();
      if (next) next();
      else this.waiting.delete(key);
    }
  }
}
