import { useState } from 'preact/hooks';

export interface Task {
  readonly isBusy: boolean;
  readonly error?: unknown;
  /** Does nothing while busy, so a double click acts once. */
  readonly run: (work: () => Promise<unknown>) => void;
}

/** Something that the player asked for, and how it went. */
export function useTask(): Task {
  const [state, setState] = useState<Omit<Task, 'run'>>({ isBusy: false });
  const run: Task['run'] = (work) => {
    if (state.isBusy) return;
    setState({ isBusy: true });
    work().then(
      () => setState({ isBusy: false }),
      (error: unknown) => setState({ isBusy: false, error }),
    );
  };
  return { ...state, run };
}
