import { useEffect, useRef, useState } from 'preact/hooks';
import type { RequestOptions } from '../../../client';

const NOTICE_MS = 6000;

export type Work = (request: RequestOptions) => Promise<unknown>;

interface Progress {
  readonly isBusy: boolean;
  /** The server was away for a time, so the player is told how the task ended. */
  readonly wasDelayed?: boolean;
  readonly error?: unknown;
}

export interface Task extends Progress {
  /** Does nothing while busy. A request is repeated, with one idempotency key, until it is answered or the page left. */
  readonly run: (work: Work) => void;
}

/** Something that the player asked for, and how it went. */
export function useTask(): Task {
  const [progress, setProgress] = useState<Progress>({ isBusy: false });
  const live = useRef({ isBusy: false, isMounted: true }).current;
  useEffect(() => () => void (live.isMounted = false), []);

  useEffect(() => {
    if (progress.isBusy || progress.error || !progress.wasDelayed) return;
    const timer = setTimeout(() => setProgress({ isBusy: false }), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [progress]);

  const run = (work: Work): void => {
    if (live.isBusy) return;
    const retrying = new AbortController();
    let wasDelayed = false;
    const report = (isBusy: boolean, error?: unknown): void => {
      live.isBusy = isBusy;
      setProgress({ isBusy, wasDelayed, error });
    };
    const onRetry = (error: unknown): void => {
      wasDelayed = true;
      if (live.isMounted) report(true, error);
      else retrying.abort();
    };
    report(true);
    work({ signal: retrying.signal, onRetry }).then(
      () => report(false),
      (error: unknown) => report(false, error),
    );
  };
  return { ...progress, run };
}
