import { useRef, useState } from 'preact/hooks';
import type { Game, Move } from '../../../api';
import type { Scene } from '../boards/board-props';
import { getBoard } from '../server/operations';
import { useLoad } from '../ui/use-load';

export interface Review {
  readonly scene: Scene;
  /** The ply asked for, which the scene may not have reached yet; null while following the game. */
  readonly ply: number | null;
  readonly goTo: (ply: number) => void;
  readonly error?: unknown;
}

/** Steps through a game. Earlier boards come from the server, so no move is ever replayed here. */
export function useReview(game: Game, moves: readonly Move[]): Review {
  // A record is read from its start.
  const [wanted, setWanted] = useState<number | null>(game.archived && game.result ? 0 : null);
  // A takeback has overtaken the review.
  if (wanted !== null && wanted >= game.ply) setWanted(null);
  const past = useLoad(
    async (signal) => (wanted === null ? null : { ply: wanted, board: await getBoard(game, wanted, signal) }),
    [wanted],
  );

  const { ply, board } = wanted !== null && past.value ? past.value : game;
  const last = useRef<Omit<Scene, 'move'>>({ ply, board, before: null });
  if (last.current.ply !== ply) {
    last.current = { ply, board, before: ply === last.current.ply + 1 ? last.current.board : null };
  }
  const move = ply === game.ply ? game.lastMove : (moves[ply - 1] ?? null);
  return {
    scene: { ply, board, move, before: last.current.before },
    ply: wanted,
    goTo: (target) => setWanted(target < game.ply ? Math.max(0, target) : null),
    error: past.error,
  };
}
