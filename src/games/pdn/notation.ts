import { clip } from '../../engine/drawing';
import { onOneLine } from './text';

export const ONLY_ENGLISH = 'Only English checkers is supported: GameType 21, on the squares 1 to 32.';

const OPENING_MOVES = ['9,13', '9,14', '10,14', '10,15', '11,15', '11,16', '12,16'];

/** A piece of a file, fit to be shown in a message. */
export const quote = (text: string): string => `"${clip(onOneLine(text.slice(0, 200)), 60)}"`;

export const numbersIn = (text: string): number[] => text.match(/\d+/g)?.map(Number) ?? [];

export const isOpeningMove = (text: string): boolean => OPENING_MOVES.includes(numbersIn(text).join());

/** Says so if a move or a FEN is written for another kind of draughts. */
export function explainOtherGame(text: string): string | undefined {
  if (/(?<![a-jl-vyz])[a-h][1-8](?!\d)/.test(text) && !/\d\d/.test(text)) {
    return `${quote(text)} is in algebraic notation. ${ONLY_ENGLISH}`;
  }
  const square = numbersIn(text).find((number) => number > 32 && number <= 50);
  return square === undefined
    ? undefined
    : `${quote(text)} has square ${square}, as on a 10 by 10 board. ${ONLY_ENGLISH}`;
}
