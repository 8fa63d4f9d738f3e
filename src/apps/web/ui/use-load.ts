import { useEffect, useState, type Inputs } from 'preact/hooks';

interface Loaded<Value> {
  /** The last value loaded. It stays while the next one loads, so that the page does not flicker. */
  readonly value?: Value;
  readonly error?: unknown;
}

/** Loads again whenever the inputs change, and drops an answer that is no longer wanted. */
export function useLoad<Value>(
  load: (signal: AbortSignal) => Promise<Value>,
  inputs: Inputs,
): Loaded<Value> & { reload: () => void } {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    const wanted = new AbortController();
    load(wanted.signal).then(
      (value) => wanted.signal.aborted || setLoaded({ value }),
      (error: unknown) => wanted.signal.aborted || setLoaded(({ value }) => ({ value, error })),
    );
    return () => wanted.abort();
  }, [attempt, ...inputs]);
  return { ...loaded, reload: () => setAttempt((count) => count + 1) };
}
