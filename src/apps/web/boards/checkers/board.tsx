import './board.css';
import type { VNode } from 'preact';
import type { Board } from '../../../../api';
import { range } from '../../range';
import { soleSeat } from '../../server/player';
import { classes } from '../../ui/classes';
import type { BoardProps } from '../board-props';
import { useArrowKeys } from '../use-arrow-keys';
import { Pieces } from './pieces';
import { cellOf } from './squares';
import { usePath } from './use-path';

const SIDES = ['black', 'white'];

function Arrow({ path, isTurned, kind }: { path: readonly number[]; isTurned: boolean; kind: string }): VNode | null {
  if (path.length < 2) return null;
  const points = path.map((square) => cellOf(square, isTurned)).map(({ row, column }) => `${column},${row}`);
  return (
    <svg class={`arrow ${kind}`} viewBox="-0.5 -0.5 8 8" aria-hidden="true">
      <marker id={kind} orient="auto" overflow="visible">
        <path d="M-1.4-1.5 1 0-1.4 1.5z" />
      </marker>
      <polyline points={points.join(' ')} marker-end={`url(#${kind})`} />
    </svg>
  );
}

export function CheckersBoard(props: BoardProps<Extract<Board, { type: 'checkers' }>>): VNode {
  const { board, game, move, hint, canMove, onMove } = props;
  const isTurned = soleSeat(game) === 1;
  const squares = isTurned ? range(1, 32).reverse() : range(1, 32);
  const legalPaths = canMove && game.type === 'checkers' ? game.legalMoves.map(({ path }) => path) : [];
  const ownSquares = board.pieces.filter(({ seat }) => canMove && seat === game.turn).map(({ square }) => square);
  const send = (path: readonly number[]): void => onMove({ path });
  const { chosen, starts, landings, pick, cancel } = usePath(legalPaths, ownSquares, game.version, send);
  const arrows = useArrowKeys(4, 21);
  const trail = move && 'path' in move ? move.path : [];

  const squareButton = (square: number, index: number): VNode => {
    const piece = board.pieces.find((each) => each.square === square);
    const { row, column } = cellOf(square, isTurned);
    const [movable, landing, picked] = [starts, landings, chosen].map((list) => list.includes(square));
    const contents = piece ? `${SIDES[piece.seat - 1]} ${piece.king ? 'king' : 'man'}` : 'empty';
    const option = landing ? ', land here' : movable ? ', can move' : '';
    return (
      <button
        type="button"
        {...arrows.stop(index)}
        class={classes('square', { movable, landing, picked, trail: trail.includes(square) })}
        style={{ gridArea: `${row + 1} / ${column + 1}` }}
        aria-label={`Square ${square}, ${contents}${option}`}
        aria-pressed={picked}
        aria-disabled={!movable && !landing}
        data-number={square}
        onClick={() => pick(square)}
      />
    );
  };

  return (
    <div class="checkers" onKeyDown={({ key }) => key === 'Escape' && cancel()}>
      <div class="squares" role="group" aria-label="Board. Use the arrows and Enter." onKeyDown={arrows.onKeyDown}>
        {squares.map(squareButton)}
      </div>
      <Pieces {...props} pieces={board.pieces} isTurned={isTurned} />
      {hint?.type === 'checkers' && <Arrow kind="advised" path={hint.best.path} isTurned={isTurned} />}
      <Arrow kind="begun" path={chosen} isTurned={isTurned} />
      <p class="unseen" role="status">
        {landings.length > 0 && `From ${chosen.at(-1)}, land on ${[...new Set(landings)].join(' or ')}.`}
      </p>
    </div>
  );
}
