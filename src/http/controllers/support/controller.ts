import { Controller as TsoaController } from '@tsoa/runtime';
import type { Request, Response } from 'express';
import type { Services } from '../../services';

/**
 * A controller is made for each request. Its operations name their own error codes in `x-errors`; the step that
 * finishes the OpenAPI document adds the codes and headers that many of them share.
 */
export class Controller extends TsoaController {
  constructor(
    protected readonly services: Services,
    protected readonly request: Request,
    protected readonly response: Response,
  ) {
    super();
  }
}
