import type { RequestHandler } from 'express';
import type { Logger } from 'pino';
import { isGameId } from '../../games/service/game-id';
import { routeOf } from '../openapi/document';

/** One small line for each answer. It has the route, not the URL, so that nothing a client typed reaches the log. */
export const logRequests =
  (logger: Logger): RequestHandler =>
  (request, response, next) => {
    const startedAt = performance.now();
    response.on('finish', () => {
      const id = request.params?.id;
      const game = typeof id === 'string' && isGameId(id) ? id : undefined;
      const ms = Math.round(performance.now() - startedAt);
      logger.info({ method: request.method, route: routeOf(request), game, status: response.statusCode, ms });
    });
    next();
  };
