import type { Problem } from '../../../api';

const TIMEOUT_MS = 20_000;
const ATTEMPTS = 8;
const PASSING_STATUSES = [429, 502, 503, 504];

/** The server said no, and why. */
export class Refusal extends Error {
  constructor(
    readonly problem: Problem,
    readonly retryAfterMs: number,
  ) {
    super(problem.detail);
  }
}

/** No answer came, so a write may or may not have happened. */
export class LostServer extends Error {
  constructor() {
    super('The server cannot be reached. Check your connection, then try again.');
  }
}

export const isRefusal = (error: unknown, code: string): boolean =>
  error instanceof Refusal && error.problem.code === code;

export const mayPass = (error: unknown): boolean =>
  error instanceof LostServer || (error instanceof Refusal && PASSING_STATUSES.includes(error.problem.status));

let clockSkewMs = 0;

/** Deadlines are in the server's time, and this device's clock may be wrong. */
export const serverNow = (): number => Date.now() + clockSkewMs;

function noteClock(response: Response): void {
  const skew = Date.parse(response.headers.get('Date') ?? '') - Date.now();
  // The header has whole seconds, so a small difference means nothing.
  clockSkewMs = Math.abs(skew) > 2000 ? skew : 0;
}

export interface Call extends RequestInit {
  readonly headers?: Record<string, string>;
  readonly timeoutMs?: number;
}

/** One attempt. The address is relative, so the client also works under a proxy's path. */
export async function send<Answer>(path: string, { timeoutMs = TIMEOUT_MS, ...call }: Call = {}): Promise<Answer> {
  const signal = AbortSignal.any([AbortSignal.timeout(timeoutMs), ...(call.signal ? [call.signal] : [])]);
  let response: Response;
  let body: unknown;
  try {
    response = await fetch(`v1/${path}`, { ...call, signal, cache: 'no-store' });
    body = response.status === 204 ? undefined : await response.json();
  } catch {
    call.signal?.throwIfAborted();
    throw new LostServer();
  }
  noteClock(response);
  if (response.ok) return body as Answer;
  // Any other kind of error comes from a proxy that has lost the server.
  if (!response.headers.get('Content-Type')?.startsWith('application/problem+json')) throw new LostServer();
  throw new Refusal(body as Problem, 1000 * (Number(response.headers.get('Retry-After')) || 0));
}

/** Ends early, and quietly, on the signal. */
export function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', finish);
      resolve();
    };
    const timer = setTimeout(finish, signal?.aborted ? 0 : milliseconds);
    signal?.addEventListener('abort', finish);
  });
}

export const backOffMs = (error: unknown, failures: number): number =>
  Math.max(error instanceof Refusal ? error.retryAfterMs : 0, Math.min(4000, 200 * 2 ** failures));

/** Tries again while the fault may pass. The call must be safe to repeat. */
export async function persist<Answer>(call: () => Promise<Answer>): Promise<Answer> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await call();
    } catch (error) {
      if (attempt === ATTEMPTS || !mayPass(error)) throw error;
      await pause(backOffMs(error, attempt));
    }
  }
}
