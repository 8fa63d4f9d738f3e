import type { GameStore, ScanQuery, StoredGame } from '../../ports/store';

/** Stored games, oldest first, a page at a time. */
export async function* scan(store: GameStore, limit: number, only?: ScanQuery['only']): AsyncGenerator<StoredGame[]> {
  let page = await store.scan({ after: 0, limit, only });
  for (; page.length > 0; page = await store.scan({ after: page[page.length - 1].serial, limit, only })) yield page;
}
