import type { RequestHandler } from 'express';
import { isGameId } from '../../games/service/game-id';
import type { Services } from '../services';
import { addressOf } from './address';

/** A game's id is a key to it, so the log has only its start. */
const LOGGED_ID_LENGTH = 8;

/** Logs and counts each answer. It uses the route, not the URL, so that nothing that a client typed is kept. */
export const observeRequests =
  ({ logger, metrics }: Services): RequestHandler =>
  (request, response, next) => {
    const startedAt = performance.now();
    // The address is read now, because a closed socket no longer has one.
    const address = addressOf(request);
    response.on('close', () => {
      if (!response.headersSent) return;
      const ms = performance.now() - startedAt;
      const { method, matched } = request;
      const { path: route, id } = matched ?? {};
      const status = response.statusCode;
      const game = typeof id === 'string' && isGameId(id) ? id.slice(0, LOGGED_ID_LENGTH) : undefined;
      const player = request.player?.id ?? (request.hasOperatorToken ? 'operator' : undefined);
      logger.info({ method, route, game, status, ms: Math.round(ms), player, address });
      metrics.countRequest({ method, route: route ?? 'other', status }, ms / 1000);
    });
    next();
  };
