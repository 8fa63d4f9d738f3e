import { isRenamed, keyLine } from '../drawing';
import type { TextStyle } from '../rules';
import { COLUMNS, SEAT_NAMES } from './grid';
import type { ConnectFourState } from './types';

export function drawText({ rows }: ConnectFourState, names: readonly string[], style: TextStyle): string[] {
  if (style === 'grid') {
    return [
      ` |${COLUMNS.join('|')}|`,
      ...rows.map((cells, index) => `${index + 1}|${cells.map((seat) => ' XO'[seat]).join('|')}|`),
      keyLine(['X (red)', 'O (yellow)'], names),
    ];
  }
  return [
    COLUMNS.join(''),
    ...rows.map((cells) => cells.map((seat) => 'OAB'[seat]).join('')),
    ...(isRenamed(names, SEAT_NAMES) ? [keyLine(SEAT_NAMES, names)] : []),
  ];
}
