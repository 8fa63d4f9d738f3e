import type { GameTypeId } from '../../../client';
import { checkers } from './checkers';
import { connectFour } from './connect-four';
import type { GameUi } from './game-ui';
import { snakesAndLadders } from './snakes-and-ladders';

/** In the order of the home page. A new game type needs its folder and a line here. */
export const GAME_UIS: Record<GameTypeId, GameUi> = {
  'connect-four': connectFour,
  'snakes-and-ladders': snakesAndLadders,
  checkers,
};
