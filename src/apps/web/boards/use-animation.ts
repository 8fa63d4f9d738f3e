import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

export type Motion = KeyframeAnimationOptions & { readonly keyframes: Keyframe[] };

const isMotionWanted = (): boolean => !document.hidden && !matchMedia('(prefers-reduced-motion: reduce)').matches;

/**
 * Plays a motion on the element once for each ply. The element is already drawn where it ends, so the board is right
 * whether the motion plays, is cut short or is skipped.
 */
export function useAnimation<Target extends Element>(ply: number, motion: Motion | null): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useLayoutEffect(() => {
    if (!motion || !isMotionWanted()) return;
    const animation = target.current?.animate(motion.keyframes, { fill: 'backwards', ...motion });
    return () => animation?.finish();
  }, [ply]);
  return target;
}
