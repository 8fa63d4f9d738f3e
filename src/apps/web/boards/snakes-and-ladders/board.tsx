import './board.css';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Board, SeatToken } from '../../../../api';
import { range } from '../../range';
import { seatsIActFor } from '../../server/player';
import { Button } from '../../ui/button';
import { describeMove, nameOf } from '../../words';
import type { BoardProps } from '../board-props';
import { DiscShape } from '../disc';
import { useAnimation } from '../use-animation';
import { Course } from './course';
import { Die } from './die';
import { centreOf } from './geometry';
import { journeyMotion } from './journey';

type Props = BoardProps<Extract<Board, { type: 'snakes-and-ladders' }>>;

function Token({ token, board, move, before, ply }: Props & { token: SeatToken }): VNode {
  const hasJustRolled = before && move && 'value' in move && move.seat === token.seat;
  const element = useAnimation<SVGGElement>(ply, hasJustRolled ? journeyMotion(move) : null);
  const { x, y } = centreOf(token.square);
  // Tokens that share a square stand in a circle, so that none is hidden.
  const crowd = board.tokens.filter(({ square }) => square === token.square);
  const angle = Math.PI * (1 + (2 * crowd.indexOf(token)) / crowd.length);
  const [radius, scale] = crowd.length === 1 ? [0, 0.66] : [21 + 2 * crowd.length, 0.6 - 0.05 * crowd.length];
  const place = `translate(${radius * Math.cos(angle)}px, ${6 + radius * Math.sin(angle)}px) scale(${scale})`;
  return (
    <g ref={element} class="token" style={{ translate: `${x}px ${y}px` }}>
      <g style={{ transform: place }}>
        <circle r="55" />
        <DiscShape type="snakes-and-ladders" seat={token.seat} />
      </g>
    </g>
  );
}

function RollControls({ game, canMove, onMove }: Props): VNode | null {
  if (game.type !== 'snakes-and-ladders' || game.status !== 'playing' || seatsIActFor(game).length === 0) return null;
  if (game.options.dice === 'server') {
    return (
      <Button primary disabled={!canMove} onClick={() => onMove({})}>
        Roll
      </Button>
    );
  }
  return (
    <div class="faces" role="group" aria-label="The face that you rolled">
      {range(1, 6).map((value) => (
        <Button label={`Rolled ${value}`} disabled={!canMove} onClick={() => onMove({ value })}>
          <Die value={value} />
        </Button>
      ))}
    </div>
  );
}

export function SnakesAndLaddersBoard(props: Props): VNode {
  const { board, game, move, before, ply } = props;
  const course = useMemo(() => <Course {...board} />, [game.id]);
  const roll = move && 'value' in move ? move : null;
  const startsOffBoard = game.type === 'snakes-and-ladders' && game.options.start === 0;
  const jumps = [...board.ladders, ...board.snakes].map(
    ({ from, to }) => `${to > from ? 'Ladder' : 'Snake'} from ${from} to ${to}.`,
  );
  return (
    <div class="snakes-and-ladders">
      <svg viewBox={`-8 -8 1016 ${startsOffBoard ? 1116 : 1016}`} role="img" aria-label={`Board. ${jumps.join(' ')}`}>
        {course}
        {startsOffBoard && (
          <g class="numbers">
            <rect class="tile odd" x="2" y="1002" width="96" height="96" rx="48" />
            <text x="115" y="1059">
              Start
            </text>
          </g>
        )}
        {board.tokens
          .filter(({ seat }) => game.result || !game.players[seat - 1].left)
          .map((token) => (
            <Token key={token.seat} {...props} token={token} />
          ))}
      </svg>
      <div class="tray">
        <Die value={roll?.value ?? 0} ply={ply} tumbles={before !== null} />
        <p>{roll ? `${nameOf(game, roll.seat)} ${describeMove(roll)}.` : 'Nobody has rolled yet.'}</p>
        <RollControls {...props} />
      </div>
    </div>
  );
}
