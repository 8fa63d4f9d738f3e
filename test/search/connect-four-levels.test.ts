import { seededRandom } from '../../src/engine/random';
import type { BotLevel } from '../../src/games/ports/search';
import type { Budget } from '../../src/search/budget';
import { chooseColumn } from '../../src/search/connect-four';
import { CELLS, positionAfter, winsAtOnce } from '../../src/search/connect-four/position';

const UNLIMITED: Budget = { timeMs: Infinity, interrupted: () => false };
const INTERRUPTED: Budget = { timeMs: Infinity, interrupted: () => true };

function fractions(seed: number): () => number {
  const random = seededRandom(seed);
  return () => random(2 ** 32) / 2 ** 32;
}

function playOut(levels: readonly BotLevel[], seed: number): { moves: string; firstPlayerPoints: number } {
  const random = fractions(seed);
  const columns: number[] = [];
  while (columns.length < CELLS) {
    const seat = columns.length % 2;
    const column = chooseColumn(columns, levels[seat], UNLIMITED, random);
    if (winsAtOnce(positionAfter(columns), column)) return { moves: columns.join(''), firstPlayerPoints: 1 - seat };
    columns.push(column);
  }
  return { moves: columns.join(''), firstPlayerPoints: 0.5 };
}

describe.each<BotLevel>(['easy', 'medium', 'hard', 'expert'])('%s', (level) => {
  test.each([
    ['wins rather than blocks', [1, 2, 1, 2, 1, 2], 1],
    ['blocks', [1, 7, 1, 7, 6, 6, 1], 1],
  ])('%s, even when interrupted', (_, columns, expected) => {
    for (let seed = 0; seed < 10; seed++)
      expect(chooseColumn(columns, level, INTERRUPTED, fractions(seed))).toBe(expected);
  });
});

test.each<BotLevel>(['easy', 'medium', 'hard'])('%s varies its play', (level) => {
  const games = [1, 2, 3, 4].map((seed) => playOut([level, level], seed).moves);
  expect(new Set(games).size).toBeGreaterThan(2);
});

test.each<[BotLevel, BotLevel]>([
  ['medium', 'easy'],
  ['hard', 'medium'],
])('%s scores at least 75%% against %s', (level, below) => {
  let points = 0;
  for (let seed = 0; seed < 10; seed++) {
    points += playOut([level, below], seed).firstPlayerPoints + 1 - playOut([below, level], seed).firstPlayerPoints;
  }
  expect(points).toBeGreaterThanOrEqual(15);
});

test.each<BotLevel>(['easy', 'medium', 'hard'])('the expert, moving first, beats %s', (level) => {
  expect([1, 2, 3].map((seed) => playOut(['expert', level], seed).firstPlayerPoints)).toEqual([1, 1, 1]);
});

test('the expert beats itself with the 41st chip', () => {
  const { moves, firstPlayerPoints } = playOut(['expert', 'expert'], 1);
  expect([moves.length + 1, firstPlayerPoints]).toEqual([41, 1]);
});
