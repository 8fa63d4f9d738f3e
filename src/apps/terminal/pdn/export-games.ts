import type { Api } from '../api';
import { refusalOf, Refused } from '../errors';
import type { Screen } from '../screen';

/** Writes one PDN file to standard output. Gives whether every game is in it. */
export async function exportGames(api: Api, screen: Screen, ids: readonly string[]): Promise<boolean> {
  let written = 0;
  for (const id of ids) {
    const record = await api.exportPdn(id).catch(refusalOf('game-not-found', 'unsupported-action'));
    if (record instanceof Refused) screen.note(`${id}: ${record.message}`);
    else screen.emit(written++ === 0 ? record : `\n${record}`);
  }
  return written === ids.length;
}
