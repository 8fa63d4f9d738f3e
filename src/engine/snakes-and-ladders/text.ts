import { range } from '../drawing';
import type { Jump } from '../options';
import { drawLegend } from './legend';
import { GOAL, placeOf, type Place } from './squares';
import type { SeatToken, SnakesAndLaddersState } from './types';

// A square, with the frame above it and to its left:
//
//   +------     Its number and the end of a ladder or snake share the first line.
//   | 28 H^     Tokens stand below, three to a line; a row grows when it needs a second.
//   |P1P2
const WIDTH = 7;
const END_OFFSET = 5;
const TOKENS_PER_LINE = 3;

const label = ({ seat }: SeatToken): string => `P${seat}`;

/** The line on which each row's frame is drawn, and then the line of the bottom frame. */
function frameLines(tokens: readonly SeatToken[]): number[] {
  const crowded = tokens.filter(
    ({ square }) => tokens.filter((other) => other.square === square).length > TOKENS_PER_LINE,
  );
  const tallRow = crowded.length > 0 && crowded[0].square > 0 ? placeOf(crowded[0].square).y : Infinity;
  return range(0, 10).map((row) => 3 * row + (row > tallRow ? 1 : 0));
}

/** Every character cell on the way from one place to another, with no gaps. */
function trail(start: Place, end: Place): Place[] {
  const steps = Math.max(Math.abs(end.x - start.x), Math.abs(end.y - start.y));
  return range(0, steps).map((step) => ({
    x: Math.round(start.x + ((end.x - start.x) * step) / steps),
    y: Math.round(start.y + ((end.y - start.y) * step) / steps),
  }));
}

function drawBoard({ course, tokens }: SnakesAndLaddersState): string[] {
  const frames = frameLines(tokens);
  const canvas = range(0, frames[10]).map((y) => [
    ...(frames.includes(y) ? '+      ' : '       ').repeat(10),
    frames.includes(y) ? '+' : ' ',
  ]);
  for (const [y, line] of canvas.entries()) {
    if (y === 0 || y === frames[10]) canvas[y] = [...'+------'.repeat(10), '+'];
    else if (!frames.includes(y)) line[0] = line[10 * WIDTH] = '|';
  }
  const write = ({ x, y }: Place, content: string): void => void canvas[y].splice(x, content.length, ...content);
  const inside = (square: number, right: number, down = 0): Place => {
    const { x, y } = placeOf(square);
    return { x: x * WIDTH + right, y: frames[y] + 1 + down };
  };

  const kinds: [readonly Jump[], string, string][] = [
    [course.snakes, '=', 'v'],
    [course.ladders, 'H', '^'],
  ];
  for (const [jumps, mark] of kinds) {
    for (const { from, to } of jumps) {
      for (const place of trail(inside(from, END_OFFSET), inside(to, END_OFFSET))) write(place, mark);
    }
  }
  // Ends, numbers and tokens come last, so that nothing hides them.
  for (const [jumps, mark, arrow] of kinds) {
    for (const { from } of jumps) write(inside(from, END_OFFSET), mark + arrow);
  }
  for (const square of range(1, GOAL)) {
    write(inside(square, 4 - String(square).length), String(square));
    for (const [index, token] of tokens.filter((each) => each.square === square).entries()) {
      write(inside(square, 1 + 2 * (index % TOKENS_PER_LINE), 1 + Math.floor(index / TOKENS_PER_LINE)), label(token));
    }
  }
  return canvas.map((line) => line.join(''));
}

export function drawText(state: SnakesAndLaddersState, names: readonly string[]): string[] {
  const waiting = state.tokens.filter(({ square }) => square === 0);
  return [
    ...drawBoard(state),
    ...(waiting.length > 0 ? [` ${waiting.map(label).join(' ')} (off the board)`] : []),
    ...drawLegend(state, names),
  ];
}
