import type { CheckersBoard } from '../engine/checkers/types';
import type { ConnectFourBoard } from '../engine/connect-four/types';
import type { SnakesAndLaddersBoard } from '../engine/snakes-and-ladders/types';

export type Board = ConnectFourBoard | SnakesAndLaddersBoard | CheckersBoard;

/** The form of the answer. It overrides `Accept`. */
export type BoardFormat = 'json' | 'text' | 'svg';
