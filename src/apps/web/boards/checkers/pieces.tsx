import type { VNode } from 'preact';
import type { Piece } from '../../../../api';
import { classes } from '../../ui/classes';
import type { Scene } from '../board-props';
import { Disc } from '../disc';
import { useAnimation, type Motion } from '../use-animation';
import { translationTo } from './squares';

const HOP_MS = 280;

interface ManProps {
  readonly piece: Piece;
  readonly ply: number;
  readonly isTurned: boolean;
  readonly motion: Motion | null;
  readonly captured?: boolean;
}

function Man({ piece, ply, isTurned, motion, captured }: ManProps): VNode {
  const element = useAnimation<HTMLDivElement>(ply, motion);
  return (
    <div
      ref={element}
      class={classes('man', { captured })}
      style={{ translate: translationTo(piece.square, isTurned) }}
    >
      <Disc type="checkers" seat={piece.seat} king={piece.king} />
    </div>
  );
}

const travel = (path: readonly number[], isTurned: boolean): Motion => ({
  keyframes: path.map((square) => ({ translate: translationTo(square, isTurned), zIndex: 1, easing: 'ease-in-out' })),
  duration: HOP_MS * (path.length - 1),
});

const vanish = (hop: number): Motion => ({
  keyframes: [{ opacity: 1 }, { opacity: 0 }],
  delay: HOP_MS * (hop + 0.5),
  duration: HOP_MS,
});

export function Pieces(props: Scene & { pieces: readonly Piece[]; isTurned: boolean }): VNode {
  const { pieces, move, before, ply, isTurned } = props;
  const { path, captured } = before && move && 'path' in move ? move : { path: [], captured: [] };
  const hopOver = ({ square }: Piece): number => captured.findIndex((each) => each === square);
  const taken = before?.type === 'checkers' ? before.pieces.filter((piece) => hopOver(piece) >= 0) : [];
  return (
    <div class="men">
      {taken.map((piece) => (
        <Man key={-piece.square} {...{ piece, ply, isTurned }} motion={vanish(hopOver(piece))} captured />
      ))}
      {pieces.map((piece) => (
        <Man
          key={piece.square}
          {...{ piece, ply, isTurned }}
          motion={piece.square === path.at(-1) ? travel(path, isTurned) : null}
        />
      ))}
    </div>
  );
}
