import type { VNode } from 'preact';
import type { GameTypeId } from '../../../api';
import { DiscShape } from '../boards/disc';
import { Ladder, Snake } from '../boards/snakes-and-ladders/course';
import { DieShape } from '../boards/snakes-and-ladders/die';
import { classes } from '../ui/classes';

/** A corner of each board, five squares by three: a digit is a seat's piece, and K a white king. */
const SKETCHES: Record<GameTypeId, string[]> = {
  'connect-four': ['...1.', '.212.', '21121'],
  'snakes-and-ladders': ['....3', '.....', '..1..'],
  checkers: ['.1.1.', '..K.1', '.2...'],
};

function Ground({ type, isOdd }: { type: GameTypeId; isOdd: boolean }): VNode {
  if (type === 'connect-four') return <circle class="hole" r="41" />;
  if (type === 'checkers') return <rect class={isOdd ? 'dark' : 'light'} x="-50" y="-50" width="100" height="100" />;
  return <rect class={classes('tile', { odd: isOdd })} x="-48" y="-48" width="96" height="96" rx="12" />;
}

export function Cover({ type }: { type: GameTypeId }): VNode {
  return (
    <svg class={`cover of-${type}`} viewBox="0 700 500 300" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      {SKETCHES[type].flatMap((marks, row) =>
        [...marks].map((mark, column) => (
          <g transform={`translate(${50 + 100 * column} ${750 + 100 * row})`}>
            <Ground type={type} isOdd={(row + column) % 2 === 1} />
            <g transform={type === 'connect-four' ? 'scale(0.84)' : 'scale(0.76)'}>
              {mark !== '.' && <DiscShape type={type} seat={mark === 'K' ? 2 : Number(mark)} king={mark === 'K'} />}
            </g>
          </g>
        )),
      )}
      {type === 'snakes-and-ladders' && (
        <>
          <Ladder jump={{ from: 1, to: 22 }} />
          <Snake jump={{ from: 23, to: 5 }} index={0} />
          <g transform="translate(412 826) rotate(-12) scale(0.62)">
            <DieShape value={5} />
          </g>
        </>
      )}
    </svg>
  );
}
