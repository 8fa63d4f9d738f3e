import type { ImportReport } from '../../src/api';
import { seededRandom } from '../../src/engine/random';
import { decideCreation } from '../../src/games/model/decisions/create';
import { begin } from '../../src/games/model/fold';
import { makePdn } from '../../src/games/service/pdn/export';
import { interpret, type RecordedGame } from '../../src/games/service/pdn/interpret';
import type { Fault } from '../../src/games/service/pdn/record';
import { recordsOf } from '../../src/games/service/pdn/records';
import { textOf } from '../../src/games/service/pdn/text';
import { bodyOf, type Client, type Headers } from '../support/client';

/** What each record of a file comes to, without a server. */
export const read = (file: string | Buffer): (RecordedGame | Fault)[] =>
  [...recordsOf(textOf(Buffer.from(file)))]
    .filter((record) => record !== null)
    .map(interpret)
    .map((outcome) => (outcome.ok ? outcome.value : outcome.error));

export function readGame(file: string | Buffer): RecordedGame {
  const outcomes = read(file);
  if (outcomes.length === 1 && 'moves' in outcomes[0]) return outcomes[0];
  throw new Error(`Not one game: ${JSON.stringify(outcomes)}`);
}

/** The moves of each record, or the line of its fault. */
export const outline = (file: string | Buffer) =>
  read(file).map((each) => ('moves' in each ? each.moves.map(({ notation }) => notation).join(' ') : each.line));

/** The export of a game, without a server. */
export function pdnOf({ names, ...recorded }: RecordedGame) {
  const players = names.map((name) => ({ name }));
  return makePdn(
    begin('id', { ...decideCreation({ type: 'checkers', players }, null, 0, seededRandom(1)), ...recorded }),
  );
}

export const postFile = (client: Client, file: string | Buffer, headers: Headers = {}) =>
  client.post('/v1/imports', Buffer.from(file), { 'Content-Type': 'application/octet-stream', ...headers });

export const importFile = async (client: Client, file: string | Buffer, headers?: Headers): Promise<ImportReport> =>
  bodyOf(await postFile(client, file, headers));

export async function exportGame(client: Client, { id }: { id: string }) {
  const answer = await client.get(`/v1/games/${id}/pdn`);
  bodyOf(answer);
  return answer.text;
}
