import { isNativeError } from 'node:util/types';
import type { Problem, ProblemCode } from '../../api';

/** Something that the user can put right or try again. It is printed with no stack. */
export class ClientError extends Error {}

/** The server understood the request, and said no. */
export class Refused extends ClientError {
  constructor(readonly problem: Problem) {
    super(problem.detail);
  }
}

export class EndOfInput extends Error {}

/** For `catch`: gives back a refusal with one of these codes, and throws anything else on. */
export const refusalOf =
  (...codes: readonly ProblemCode[]) =>
  (error: unknown): Refused => {
    if (error instanceof Refused && codes.some((code) => code === error.problem.code)) return error;
    throw error;
  };

/** The deepest message: `fetch` itself only ever says "fetch failed". */
export function causeOf(error: unknown): string {
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  if (!isNativeError(error)) return String(error);
  return error.cause === undefined ? error.message : causeOf(error.cause);
}
