import { above, below, count, FAR_ROW, turnRound, type Board } from './board';

const MAN = 100;
const KING = 135;

// What a piece gains by its square, for the side that moves down.
// prettier-ignore
const EARLY_MAN = [
      0,  0,  0,  0,
   -2,  0,  1,  0,
      2,  4,  3, -2,
   -2,  6,  5,  0,
      2,  6,  7, -3,
    0,  7,  7,  4,
      8,  9,  8, -8,
    0,  0,  0,  0,
];
// prettier-ignore
const LATE_MAN = [
      0,  0,  0,  0,
    1,  2,  2,  2,
      4,  5,  5,  3,
    5,  8,  8,  7,
     11, 12, 12,  8,
   13, 16, 16, 15,
     20, 21, 21, 14,
    0,  0,  0,  0,
];
// prettier-ignore
const ANY_KING = [
     -3, -6, -6, -10,
   -3,  2,  2,  0,
      2,  6,  5, -6,
   -6,  8,  8,  2,
      2,  8,  8, -6,
   -6,  5,  6,  2,
      0,  2,  2, -3,
  -10, -6, -6, -3,
];

/** By the set of men on the home row. The first and third, the bridge, together guard the whole of it. */
const HOME_GUARD = [0, 3, 7, 11, 9, 22, 20, 27, 1, 4, 9, 13, 10, 22, 21, 27];

const SAFE_STEP = 2;
const RUNAWAY = 14;
const TRAPPED_KING = 18;
/** Divided by the pieces left, so that the side ahead seeks exchanges. */
const EXCHANGE = 3;
const PURSUIT = 2;
/** Placing seldom outweighs this much material. */
const MOST_PLACING = 70;
const ENDING_PIECES = 8;
const ALL_PIECES = 24;

/** Sums of square values, for each byte of a set. */
const byBytes = (values: readonly number[]): Int16Array =>
  Int16Array.from({ length: 4 * 256 }, (_, index) =>
    values
      .slice(8 * (index >> 8), 8 * (index >> 8) + 8)
      .reduce((sum, value, bit) => sum + value * ((index >> bit) & 1), 0),
  );
const [EARLY_MEN, LATE_MEN, KINGS] = [EARLY_MAN, LATE_MAN, ANY_KING].map(byBytes);

const sumOver = (set: number, table: Int16Array): number =>
  table[set & 255] + table[256 + ((set >>> 8) & 255)] + table[512 + ((set >>> 16) & 255)] + table[768 + (set >>> 24)];

/** The placing of the side that moves down. */
function placing(own: number, enemy: number, kings: number, pieces: number): number {
  const men = own & ~kings;
  const ownKings = own & kings;
  const enemyKings = enemy & kings;
  const empty = ~(own | enemy);

  const guard = enemy === enemyKings ? 0 : HOME_GUARD[men & 15];
  const early = sumOver(men, EARLY_MEN) + guard;
  const late = sumOver(men, LATE_MEN) + (guard >> 2);
  let score = ((early * pieces + late * (ALL_PIECES - pieces)) / ALL_PIECES) | 0;

  const watched = above(enemy) | below(enemyKings);
  const safe = empty & ~watched;
  score += SAFE_STEP * count(below(men) & safe);

  const oneStep = above(empty & FAR_ROW);
  const twoSteps = above(oneStep & safe);
  const threeSteps = above(twoSteps & safe);
  score += RUNAWAY * count(men & (oneStep | twoSteps | threeSteps));

  if (ownKings !== 0) {
    score += sumOver(ownKings, KINGS) - TRAPPED_KING * count(ownKings & ~(above(safe) | below(safe)));
  }
  return score;
}

const spread = (set: number): number => set | above(set) | below(set);

/** The steps that the hunters need to close in on their prey, which a search is too short to see from afar. */
function remoteness(hunters: number, prey: number): number {
  let steps = 0;
  for (let near = spread(spread(prey)); near !== 0 && (hunters & ~near) !== 0; near = spread(near)) {
    steps += count(hunters & ~near);
  }
  return steps;
}

/** In hundredths of a man, for the side to move. A score far outside `alpha` to `beta` is only roughly right. */
export function evaluate({ own, enemy, kings }: Board, alpha: number, beta: number): number {
  const ownCount = count(own);
  const enemyCount = count(enemy);
  const pieces = ownCount + enemyCount;
  const lead = MAN * (ownCount - enemyCount);
  let score = lead + (((EXCHANGE * lead) / pieces) | 0);
  if (kings !== 0) score += (KING - MAN) * (2 * count(own & kings) - count(kings));
  if (score - MOST_PLACING >= beta) return score - MOST_PLACING;
  if (score + MOST_PLACING <= alpha) return score + MOST_PLACING;

  score += placing(own, enemy, kings, pieces) - placing(turnRound(enemy), turnRound(own), turnRound(kings), pieces);
  if (pieces > ENDING_PIECES || lead === 0) return score;
  return lead > 0 ? score - PURSUIT * remoteness(own & kings, enemy) : score + PURSUIT * remoteness(enemy & kings, own);
}
