export { FIRST_OUTCOME, OUTCOME_BYTES, POSITIONS } from '../../../src/search/checkers/assembly/endings';
export { WEIGHT_PAIRS, WEIGHTS } from '../../../src/search/checkers/assembly/evaluate';
export { adoptModel, learnFrom, meanSquaredError, resetModel } from './fit';
export { pack, PACKED, solve, VALUES } from './retrograde';
export { seedRandom } from './samples';
export { playGames, sampleEndings } from './self-play';

import { boardAt } from '../../../src/search/checkers/assembly/stack';
import { solvedScore } from './retrograde';

export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}

export function scoreOf(own: u32, enemy: u32, kings: u32): i32 {
  return solvedScore(boardAt(0).set(own, enemy, kings, 0));
}
