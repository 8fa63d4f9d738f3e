import { stringify } from 'csv-stringify/sync';
import type { Report } from './report';

export function makeJson({ standings, games }: Report): string {
  const entries = games.map(({ id, players, opening, winner, reason }) => ({ id, players, opening, winner, reason }));
  return `${JSON.stringify({ standings, games: entries }, null, 2)}\n`;
}

/** Without the byte order mark, Excel misreads any name that is not ASCII. */
export const makeCsv = ({ games }: Report): string =>
  stringify(
    games.map((game) => ({ ...game, first: game.players[0], second: game.players[1] })),
    {
      columns: ['number', 'id', 'first', 'second', 'winner', 'reason', 'note', 'opening', 'moves'],
      header: true,
      bom: true,
      escape_formulas: true,
      // Some spreadsheets split at semicolons and tabs too, which would let a formula start inside a name.
      quoted_match: /[;\t]/,
    },
  );
