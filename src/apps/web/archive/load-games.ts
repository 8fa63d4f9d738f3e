import type { GameEntry, ImportReport } from '../../../api';
import { listMyGames } from '../server/operations';

const PAGE_SIZE = 100;

/** The games of an import, in the order of their file; without one, all my Checkers games, newest first. */
export async function loadGames(report: ImportReport | undefined, signal: AbortSignal): Promise<GameEntry[]> {
  const ids = report?.imported.map(({ id }) => id);
  const games = new Map<string, GameEntry>();
  let cursor: string | undefined;
  do {
    const page = await listMyGames({ type: 'checkers', limit: PAGE_SIZE, cursor }, signal);
    for (const game of page.games) games.set(game.id, game);
    cursor = page.nextCursor ?? undefined;
  } while (cursor && !ids?.every((id) => games.has(id)));
  return ids ? ids.flatMap((id) => games.get(id) ?? []) : [...games.values()];
}
