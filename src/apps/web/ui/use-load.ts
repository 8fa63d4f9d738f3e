import { useEffect, useMemo, useState, type Inputs } from 'preact/hooks';
import type { RequestOptions } from '../../../client';

export interface Loaded<Value> {
  /** The answer for the present inputs. */
  readonly value?: Value;
  /** The last answer, also while other inputs are being loaded. */
  readonly lastValue?: Value;
  /** Also set while the client retries, and cleared when it gets through. */
  readonly error?: unknown;
  readonly reload: () => void;
}

/** Loads again whenever the inputs change, and drops an answer that is no longer wanted. */
export function useLoad<Value>(load: (request: RequestOptions) => Promise<Value>, inputs: Inputs): Loaded<Value> {
  const wanted = useMemo(Symbol, inputs);
  const [answer, setAnswer] = useState<{ for: symbol; value: Value } | null>(null);
  const [failure, setFailure] = useState<{ for: symbol; error: unknown } | null>(null);
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    const loading = new AbortController();
    const { signal } = loading;
    const fail = (error: unknown): void => void (signal.aborted || setFailure({ for: wanted, error }));
    load({ signal, onRetry: fail }).then((value) => {
      if (signal.aborted) return;
      setAnswer({ for: wanted, value });
      setFailure(null);
    }, fail);
    return () => loading.abort();
  }, [wanted, attempt]);

  return {
    value: answer?.for === wanted ? answer.value : undefined,
    lastValue: answer?.value,
    error: failure?.for === wanted ? failure.error : undefined,
    reload: () => setAttempt((count) => count + 1),
  };
}
