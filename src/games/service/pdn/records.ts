import type { PdnRecord } from './record';
import { Sorter } from './sorter';
import { tokensOf } from './tokens';

const TOKENS_PER_PAUSE = 2000;

/** An image or an archive has the odd `1-2` among its bytes, but it is strewn with control characters and has no tag. */
function isBinary(text: string): boolean {
  const controls = text.slice(0, 1000).match(/[^\P{Cc}\s]+/gu) ?? [];
  return controls.length > 2 && !/\[[A-Za-z]{3,20} "/.test(text);
}

/** The records of a text, in order. A null comes now and then, so that the caller can pause inside a huge one. */
export function* recordsOf(text: string): Generator<PdnRecord | null> {
  if (isBinary(text)) return;
  const sorter = new Sorter(text);
  let count = 0;
  for (const token of tokensOf(text)) {
    sorter.add(token);
    if (++count % TOKENS_PER_PAUSE === 0) yield* [...sorter.take(), null];
  }
  sorter.end();
  yield* sorter.take();
}
