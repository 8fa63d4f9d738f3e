import type { Page } from '../api';

/** The games of every page of a list: `allGames((cursor) => client.listGames({ cursor }))`. */
export async function* allGames(list: (cursor?: string) => Promise<Page>): AsyncGenerator<Page['games'][number]> {
  for (let page = await list(); ; page = await list(page.nextCursor)) {
    yield* page.games;
    if (page.nextCursor === null) return;
  }
}
