import type { Problem, ProblemCode } from '../api';

/** Every failure of a call. Its message is written for a person. */
export class ClientError extends Error {
  override name = 'ClientError';
}

/** The server understood the request, and refused it. */
export class ApiError extends ClientError {
  override name = 'ApiError';
  readonly status: number;
  readonly code: string;
  readonly detail: string;

  constructor(
    /** The whole answer, which may also have `errors`, `legalMoves`, `ply` or `version`. */
    readonly problem: Problem,
    /** From `Retry-After`; 0 without it. */
    readonly retryAfterMs = 0,
  ) {
    super(problem.detail);
    this.status = problem.status;
    this.code = problem.code;
    this.detail = problem.detail;
  }
}

/** No answer came from the server, so a write may or may not have happened. */
export class ConnectionError extends ClientError {
  override name = 'ConnectionError';

  constructor(url: string, cause: unknown) {
    super(`Cannot reach ${url}: ${causeOf(cause).replace(/\.$/, '')}.`, { cause });
  }
}

/** What a busy server answers, or a proxy whose server is away. */
export const TEMPORARY_STATUSES = [429, 502, 503, 504];

/** Whether the same call may succeed later. */
export const isTemporary = (error: unknown): error is ApiError | ConnectionError =>
  error instanceof ConnectionError || (error instanceof ApiError && TEMPORARY_STATUSES.includes(error.status));

export const isRefusal = (error: unknown, ...codes: readonly ProblemCode[]): error is ApiError =>
  error instanceof ApiError && codes.some((code) => code === error.code);

/** For `catch`: returns a refusal that has one of these codes, and throws anything else again. */
export const refusalOf =
  (...codes: readonly ProblemCode[]) =>
  (error: unknown): ApiError => {
    if (isRefusal(error, ...codes)) return error;
    throw error;
  };

/** The innermost message, because `fetch` itself only says "fetch failed". */
export function causeOf(error: unknown): string {
  const { cause, errors, message } = Object(error) as Partial<AggregateError>;
  const inner: unknown = errors?.[0] ?? cause;
  return inner === undefined ? (message ?? String(error)) : causeOf(inner);
}
