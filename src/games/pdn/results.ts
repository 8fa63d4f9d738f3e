import { BLACK, WHITE } from '../../engine/checkers/squares';
import { DASH } from './notation';

/** The winning seat, or null for a draw. */
export type Winner = number | null;

export const UNFINISHED = '*';

const DASHES = new RegExp(`${DASH}+`, 'g');

/** The first spelling of each is the one that English checkers uses. */
const WINNERS = new Map<string, Winner>([
  ['1-0', BLACK],
  ['2-0', BLACK],
  ['0-1', WHITE],
  ['0-2', WHITE],
  ['1/2-1/2', null],
  ['1-1', null],
  ['0-0', null],
]);

/** Undefined if the text is no result, or says that the game is not over. */
export function parseResult(text: string): Winner | undefined {
  const plain = text.replace(/\s/g, '').replace(DASHES, '-');
  return /^(?:(?:½|0?[.,]5)-(?:½|0?[.,]5)|½|1\/2|drawn?)$/i.test(plain) ? null : WINNERS.get(plain);
}

/** Keeps the spelling that a game came with, if that is a standard one and true. */
export function makeResult(winner: Winner | undefined, given = ''): string {
  if (winner === undefined) return UNFINISHED;
  if (WINNERS.get(given) === winner) return given;
  return [...WINNERS].find(([, seat]) => seat === winner)?.[0] ?? UNFINISHED;
}
