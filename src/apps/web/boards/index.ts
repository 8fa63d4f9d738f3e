import type { GameTypeId } from '../../../client';
import { checkers } from './checkers';
import { connectFour } from './connect-four';
import type { GameUi } from './game-ui';
import { snakesAndLadders } from './snakes-and-ladders';

/** The only place outside its own folder that names a game type, in the order of the home page. */
export const GAME_UIS: Record<GameTypeId, GameUi> = {
  'connect-four': connectFour,
  'snakes-and-ladders': snakesAndLadders,
  checkers,
};
