import type { ProblemCode } from '../api/problem';

/** A refusal that is about HTTP, not about a game. */
export class HttpError extends Error {
  constructor(
    readonly code: ProblemCode,
    detail: string,
  ) {
    super(detail);
  }
}
