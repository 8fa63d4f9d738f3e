import { BLACK, WHITE } from '../../../engine/checkers/squares';
import { DASH } from './notation';

/** The winning seat, or null for a draw. */
export type Winner = number | null;

export const UNFINISHED = '*';

// Sources of regular expressions.
const TO = String.raw`\s{0,9}(?:${DASH}{1,2}|:)\s{0,9}`;
const HALF = '(?:1/2|½|0?[.,]5)';

/** The first standard spelling of each is the one that English checkers uses. */
const OUTCOMES = [
  { winner: BLACK, standard: ['1-0', '2-0'], score: `[12]${TO}0`, words: '(?:black|red) w(?:ins?|on)' },
  { winner: WHITE, standard: ['0-1', '0-2'], score: `0${TO}[12]`, words: 'white w(?:ins?|on)' },
  {
    winner: null,
    standard: ['1/2-1/2', '1-1', '0-0'],
    score: `${HALF}${TO}${HALF}|1${TO}1|0${TO}0`,
    words: 'drawn?|1/2|½',
  },
];

const scoreOf = (score: string): string => String.raw`(?:${score})(?!(?:${DASH}|[x:/])?\d)`;
const verdictOf = (words: string): string => String.raw`(?:${words})(?: (?:by|on) \p{L}{1,20})?[.!]?`;

/** It looks like a move, but no move has a square 0, and none can go from 1 back to 1. */
export const SCORE = scoreOf(OUTCOMES.map(({ score }) => score).join('|'));
/** A result that could as well be a part of a sentence. */
export const VERDICT = verdictOf(OUTCOMES.map(({ words }) => words).join('|'));

/** A remark may follow, as in `1-0 (forfeit)`. */
const READERS = OUTCOMES.map(({ winner, score, words }) => ({
  winner,
  pattern: new RegExp(String.raw`^(?:${scoreOf(score)}|${verdictOf(words)}\s*(?:$|[(,;]))`, 'iu'),
}));

/** Undefined if the text is no result, or says that the game is not over. */
export const parseResult = (text: string): Winner | undefined =>
  READERS.find(({ pattern }) => pattern.test(text.trim()))?.winner;

/** Whether a `Result` tag says that there is no result. */
export const isOpenResult = (text: string): boolean =>
  /^(?:[^\p{L}\p{N}]*$|\*|unknown|unfinished|adjourned|ongoing|in progress|none|n\/a)/iu.test(text.trim());

/** Keeps the spelling that a game came with, if that is a standard one and true. */
export function makeResult(winner: Winner | undefined, given = ''): string {
  const standard = OUTCOMES.find((outcome) => outcome.winner === winner)?.standard ?? [UNFINISHED];
  return standard.includes(given) ? given : standard[0];
}
