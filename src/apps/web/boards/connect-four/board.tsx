import './board.css';
import type { TargetedKeyboardEvent, VNode } from 'preact';
import type { Board, Cell } from '../../../../api';
import { range } from '../../range';
import { classes } from '../../ui/classes';
import { nameOf } from '../../words';
import type { BoardProps } from '../board-props';
import { Disc } from '../disc';
import { useArrowKeys } from '../use-arrow-keys';

type Props = BoardProps<Extract<Board, { type: 'connect-four' }>>;

const COLUMNS = range(1, 7);

function Chip({ board, move, before, row, column }: Props & Cell): VNode | null {
  const seat = board.rows[row - 1][column - 1];
  if (seat === 0) return null;
  const isHere = (cell: Cell): boolean => cell.row === row && cell.column === column;
  const latest = move && 'column' in move && isHere(move);
  return (
    <div
      class={classes('chip', { latest, falling: latest && before, winning: board.winningCells.some(isHere) })}
      style={{ gridArea: `${row} / ${column}`, '--row': row }}
    >
      <Disc type="connect-four" seat={seat} />
    </div>
  );
}

function Score({ score, best }: { score: number | null; best: boolean }): VNode {
  if (score === null) return <span class={classes('score', { best })}>{best ? 'Try' : '?'}</span>;
  const words = score === 0 ? 'Draw' : `${score > 0 ? '+' : '−'}${Math.abs(score)}`;
  return <span class={classes('score', { best, wins: score > 0, loses: score < 0 })}>{words}</span>;
}

export function ConnectFourBoard(props: Props): VNode {
  const { board, game, canMove, onMove } = props;
  const hint = props.hint?.type === 'connect-four' ? props.hint : undefined;
  const arrows = useArrowKeys(COLUMNS.length, 3);
  const legalMoves = canMove && game.type === 'connect-four' ? game.legalMoves : [];

  const onKeyDown = (event: TargetedKeyboardEvent<HTMLElement>): void => {
    const typed = legalMoves.find(({ column }) => String(column) === event.key);
    if (typed && !event.ctrlKey && !event.metaKey && !event.altKey) onMove(typed);
    arrows.onKeyDown(event);
  };

  const contentsOf = (column: number): string => {
    const seats = board.rows.map((row) => row[column - 1]).filter((seat) => seat !== 0);
    const names = seats.reverse().map((seat) => nameOf(game, seat));
    return names.length > 0 ? `From the bottom: ${names.join(', ')}` : 'Empty';
  };

  return (
    <div class={classes('connect-four', { won: board.winningCells.length > 0 })}>
      <div class="rack">
        <div class="chips">
          {board.rows.flatMap((_, index) =>
            COLUMNS.map((column) => <Chip {...props} row={index + 1} column={column} />),
          )}
        </div>
      </div>
      <div class="columns" role="group" aria-label="Board. Use the arrows and Enter, or 1 to 7." onKeyDown={onKeyDown}>
        {COLUMNS.map((column, index) => {
          const move = legalMoves.find((each) => each.column === column);
          const scored = hint?.columns.find((each) => each.column === column);
          return (
            <button type="button" {...arrows.stop(index)} aria-disabled={!move} onClick={() => move && onMove(move)}>
              <span class="unseen">{`Column ${column}. ${contentsOf(column)}.`}</span>
              <span class="slot">
                {scored ? (
                  <Score score={scored.score} best={hint?.best.column === column} />
                ) : (
                  <span aria-hidden="true">{column}</span>
                )}
                {move && game.turn && !scored && <Disc type="connect-four" seat={game.turn} />}
              </span>
            </button>
          );
        })}
      </div>
    </div>
  );
}
