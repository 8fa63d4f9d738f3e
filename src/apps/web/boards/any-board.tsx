import type { VNode } from 'preact';
import type { Board } from '../../../api';
import type { BoardProps } from './board-props';
import { CheckersBoard } from './checkers/board';
import { ConnectFourBoard } from './connect-four/board';
import { SnakesAndLaddersBoard } from './snakes-and-ladders/board';

export function AnyBoard({ board, ...props }: BoardProps<Board>): VNode {
  switch (board.type) {
    case 'connect-four':
      return <ConnectFourBoard {...props} board={board} />;
    case 'snakes-and-ladders':
      return <SnakesAndLaddersBoard {...props} board={board} />;
    case 'checkers':
      return <CheckersBoard {...props} board={board} />;
  }
}
