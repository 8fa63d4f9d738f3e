import { useEffect } from 'preact/hooks';

/** Keeps the `tick` of the first render, so it should only set state. */
export function useInterval(tick: () => void, milliseconds: number): void {
  useEffect(() => {
    const timer = setInterval(tick, milliseconds);
    return () => clearInterval(timer);
  }, [milliseconds]);
}
