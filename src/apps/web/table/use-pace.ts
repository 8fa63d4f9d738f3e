import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Game } from '../../../api';
import type { LiveGame } from './use-live-game';

/**
 * Lets the board finish showing each version before it gets the next. Gives the last version that has come to rest,
 * for whatever would spoil a move that is still under way.
 */
export function usePace({ versions, advance }: LiveGame, board: RefObject<HTMLElement | null>): Game {
  const [shown, next] = versions;
  const [settled, setSettled] = useState(shown);

  useLayoutEffect(() => {
    let isCurrent = true;
    // A hidden tab draws no frames, so its animations would never end.
    const animations = document.hidden ? [] : (board.current?.getAnimations({ subtree: true }) ?? []);
    void Promise.allSettled(animations.map(({ finished }) => finished)).then(() => isCurrent && setSettled(shown));
    return () => void (isCurrent = false);
  }, [shown]);

  useLayoutEffect(() => {
    if (settled === shown && next) advance();
  }, [settled, shown, next]);

  return settled;
}
