import type { VNode } from 'preact';
import { Refusal } from '../server/http';

/** The server words these for programmers. Its other reasons suit a player as they are. */
const REWORDED: Record<string, string | undefined> = {
  'game-not-found': 'There is no such game. The link may be incomplete, or the game was deleted.',
  'stale-version': 'The game changed just before that arrived. Have a look, then try again.',
};

const REWORDED_FIELDS: [field: RegExp, words: string][] = [
  [/\.bot$/, 'The computer cannot roll a real die. Choose the one on screen, or another opponent.'],
  [/\.seed$/, 'A seed is a whole number, at most 2147483647.'],
];

const explainField = ({ field, detail }: { field: string; detail: string }): string =>
  REWORDED_FIELDS.find(([pattern]) => pattern.test(field))?.[1] ?? detail;

export function explain(error: unknown): string {
  if (!(error instanceof Refusal)) return error instanceof Error ? error.message : 'Something went wrong.';
  const { code, detail, errors } = error.problem;
  return REWORDED[code] ?? errors?.map(explainField).join(' ') ?? detail;
}

export function Failure({ error, onRetry }: { error: unknown; onRetry?: () => void }): VNode | null {
  if (!error) return null;
  return (
    <div class="notice bad" role="alert">
      <p>{explain(error)}</p>
      {onRetry && (
        <button type="button" class="button" onClick={onRetry}>
          Try again
        </button>
      )}
    </div>
  );
}
