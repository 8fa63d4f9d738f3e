import { setImmediate as nextTurn } from 'node:timers/promises';
import { parseRecords, type PdnRecord } from '../../../pdn';

/** How long the work goes on before other requests are let in. */
const SLICE_MS = 8;

export interface Visitor {
  readonly visit: (record: PdnRecord, index: number) => void | Promise<void>;
  /** Called after each slice of time, the last one too. */
  readonly flush?: () => Promise<unknown>;
}

/** Goes through the records of a text without holding the event loop, and gives their number. */
export async function visitRecords(text: string, signal: AbortSignal, { visit, flush }: Visitor): Promise<number> {
  let count = 0;
  let pauseAt = 0;
  for (const record of parseRecords(text)) {
    if (performance.now() >= pauseAt) {
      await flush?.();
      await nextTurn();
      signal.throwIfAborted();
      pauseAt = performance.now() + SLICE_MS;
    }
    if (record) await visit(record, ++count);
  }
  await flush?.();
  return count;
}
