import { clip } from '../drawing';
import type { Jump } from '../options';
import type { Effect, SeatToken, SnakesAndLaddersPlayed, SnakesAndLaddersState } from './types';

const PER_LINE = 5;
/** Short enough for 79 columns even in a script of double width. */
const NAME_LENGTH = 18;

function listJumps(heading: string, mark: string, jumps: readonly Jump[]): string[] {
  const entries = jumps.map(({ from, to }) => `${mark} ${from} -> ${to}`.padEnd(13));
  const lines: string[] = [];
  while (entries.length > 0) lines.push(`  ${entries.splice(0, PER_LINE).join(' ')}`.trimEnd());
  return lines.length > 0 ? [heading, ...lines] : [];
}

function describeToken({ seat, square, sixes, needsSix }: SeatToken, name: string, hasLeft: boolean): string {
  let note = ['', ', one six rolled', ', two sixes in a row'][sixes];
  if (needsSix) note = ', needs a six';
  if (hasLeft) note = ', has left';
  return `P${seat} ${clip(name, NAME_LENGTH)}: ${square === 0 ? 'off the board' : `square ${square}`}${note}`;
}

function describeRoll({ from, landed, to, effects }: SnakesAndLaddersPlayed): string {
  const words: Record<Effect, string> = {
    bounce: `bounced back to ${landed}`,
    ladder: `climbed a ladder to ${to}`,
    snake: `slid down a snake to ${to}`,
    'three-sixes': 'the third in a row, and went back to the start',
    'needs-six': 'but needs a six to move',
    stay: `too many to finish, and stayed on ${to}`,
  };
  const walked = effects.every((effect) => effect === 'ladder' || effect === 'snake');
  return [...(walked ? [`went from ${from} to ${landed}`] : []), ...effects.map((effect) => words[effect])].join(', ');
}

export function drawLegend(
  { course, tokens, left, lastRoll }: SnakesAndLaddersState,
  names: readonly string[],
): string[] {
  return [
    ...listJumps('Ladders, from the foot (^) up:', 'H', course.ladders),
    ...listJumps('Snakes, from the head (v) down:', '=', course.snakes),
    ...tokens.map((token) => describeToken(token, names[token.seat - 1], left.includes(token.seat))),
    ...(lastRoll ? [`P${lastRoll.seat} rolled a ${lastRoll.played.value}, ${describeRoll(lastRoll.played)}.`] : []),
  ];
}
