import { useRef } from 'preact/hooks';
import type { Game, Move } from '../../../api';
import { listMoves } from '../server/operations';
import { useLoad } from '../ui/use-load';

/** The moves that stand. Each next version tells how the list changed; only after a gap is the server asked. */
export function useMoves(game: Game): { moves: readonly Move[]; error?: unknown; reload: () => void } {
  const known = useRef<{ version: number; moves: readonly Move[] }>({ version: -1, moves: [] });
  const { version, ply, lastMove } = game;

  if (!lastMove) known.current = { version, moves: [] };
  else if (known.current.version === version - 1 && known.current.moves.length >= ply - 1) {
    known.current = { version, moves: [...known.current.moves.slice(0, ply - 1), lastMove] };
  }

  const { error, reload } = useLoad(
    async (signal) => {
      if (known.current.version === version) return;
      const { moves } = await listMoves(game, signal);
      if (!signal.aborted) known.current = { version, moves };
    },
    [version],
  );
  return { moves: known.current.moves.slice(0, ply), error, reload };
}
