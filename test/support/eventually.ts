import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 40_000;

/** Tries again until the check stops throwing. The limit only ends a test that would hang. */
export async function eventually<Value>(check: () => Value | Promise<Value>): Promise<Value> {
  for (const giveUpAt = Date.now() + PATIENCE_MS; ; await sleep(10)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > giveUpAt) throw error;
    }
  }
}
