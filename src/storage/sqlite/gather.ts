import { setImmediate as nextTurn } from 'node:timers/promises';

const MAX_WAIT_MS = 15;
/** A request takes a turn to look up its token, and another for its game, before it writes. */
const QUIET_TURNS = 3;

/**
 * Waits while a batch is still growing, because a write in a large batch costs far less. An idle server loses only a
 * few turns of the event loop, which take microseconds.
 */
export async function gather(sizeOfBatch: () => number): Promise<void> {
  const until = performance.now() + MAX_WAIT_MS;
  for (let quiet = 0; quiet < QUIET_TURNS && performance.now() < until;) {
    const size = sizeOfBatch();
    await nextTurn();
    quiet = sizeOfBatch() > size ? 0 : quiet + 1;
  }
}
