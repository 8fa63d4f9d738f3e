import { useState } from 'preact/hooks';
import type { Game, GradedMove, Review as Report } from '../../../client';
import { client } from '../session/client';
import { useLoad, type Loaded } from '../ui/use-load';

/** As in printed games, so that an error is not told by colour alone. */
export const MARKS: Record<string, string | undefined> = { mistake: '?', blunder: '??' };

export interface Review {
  readonly isAllowed: boolean;
  readonly isOpen: boolean;
  readonly toggle: () => void;
  readonly loading: Loaded<Report | undefined>;
  /** The move that made this ply, if it was a mistake or a blunder. */
  readonly errorAt: (ply: number) => GradedMove | undefined;
}

export function useReview({ id, ply, result }: Game): Review {
  const [isOpen, setOpen] = useState(false);
  const loading = useLoad(async (request) => (isOpen ? client.reviewGame(id, request) : undefined), [isOpen]);
  return {
    isAllowed: result !== null && ply > 0,
    isOpen,
    toggle: () => setOpen(!isOpen),
    loading,
    errorAt: (at) => {
      const move = loading.value?.moves[at - 1];
      return move && 'verdict' in move && MARKS[move.verdict ?? ''] ? move : undefined;
    },
  };
}
