import type { CheckersState } from '../../engine/checkers/types';
import type { Searcher } from '../searcher';
import { analyzeCheckers } from './analysis';
import { choosePath } from './levels';
import { reviewCheckers } from './review';

export const checkersSearcher: Searcher<CheckersState> = {
  analyze: analyzeCheckers,
  review: reviewCheckers,
  chooseMove: (state, level, budget, random) => ({ path: choosePath(state, level, budget, random).path }),
};
