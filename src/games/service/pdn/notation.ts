import { clip } from '../../../engine/drawing';
import { onOneLine } from './text';

export const ONLY_ENGLISH = 'Only English checkers is supported: GameType 21, on the squares 1 to 32.';

// Sources of regular expressions.
export const DASH = '[-\u2010-\u2015\u2212]';
export const LINK = String.raw`(?:\s{0,9}(?:${DASH}{1,2}|[xX×])\s{0,9}|:)`;

const WHOLE_MOVE = new RegExp(String.raw`^\d+(?:${LINK}\d+)+$`);
const ALGEBRAIC = /^[a-h][1-8]|[BWK,][a-h][1-8]\b/;
const OPENING_MOVES = ['9,13', '9,14', '10,14', '10,15', '11,15', '11,16', '12,16'];

/** A piece of a file, fit to be shown in a message. */
export const quote = (text: string): string => `"${clip(onOneLine(text.slice(0, 200)), 60)}"`;

const numbersIn = (text: string): number[] => text.match(/\d+/g)?.map(Number) ?? [];

/** Empty if the text is no move in numeric notation. */
export const squaresOf = (text: string): number[] => (WHOLE_MOVE.test(text) ? numbersIn(text) : []);

export const isOpeningMove = (text: string): boolean => OPENING_MOVES.includes(squaresOf(text).join());

/** Says so if a move or a FEN is written for another kind of draughts. */
export function explainOtherGame(text: string): string | undefined {
  if (ALGEBRAIC.test(text)) return `${quote(text)} is in algebraic notation. ${ONLY_ENGLISH}`;
  const square = numbersIn(text).find((number) => number > 32 && number <= 50);
  if (square !== undefined) return `${quote(text)} has square ${square}, as on a 10 by 10 board. ${ONLY_ENGLISH}`;
  return undefined;
}
