import type { Request, Response } from 'express';
import type { Services } from '../../services';

/**
 * A controller is made for each request. Besides tsoa's own decorators, an operation declares with `@Extension`:
 *
 * - `x-errors`: its own error codes. Those that follow from its body, parameters and headers are added by the build.
 * - `x-headers`: which of `Idempotency-Key`, `If-Match`, `If-None-Match` and `Location` it takes or sends.
 * - `x-operator-only`: the value of `--operator-only` that keeps it for the operator.
 * - `x-file`: what its body is, if that is not JSON. The controller then reads the body itself.
 * - `x-ignores-token`: it does not look at `Authorization`.
 */
export class Controller {
  constructor(
    protected readonly services: Services,
    protected readonly request: Request,
    protected readonly response: Response,
  ) {}
}
