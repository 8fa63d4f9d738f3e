import type { Request, RequestHandler } from 'express';
import { tokenRequired } from '../../games/model/decisions/rights';
import type { Players } from '../../players/players';
import type { Player } from '../../players/store';
import { HttpError } from '../http-error';

const callers = new WeakMap<Request, Player>();

export const invalidToken = (): HttpError =>
  new HttpError(
    'invalid-token',
    'The token is unknown, or has been replaced. Send "Authorization: Bearer TOKEN" with one from POST /v1/players.',
  );

export const tokenOf = ({ headers }: Request): string =>
  /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';

/** A bad token is refused on every route of the API; it is never taken for no token. */
export const identify =
  (players: Players): RequestHandler =>
  (request, _, next) => {
    if (request.headers.authorization === undefined || !/^\/v1(\/|$)/i.test(request.path)) return next();
    players.identify(tokenOf(request)).then((player) => {
      if (player) callers.set(request, player);
      next(player ? undefined : invalidToken());
    }, next);
  };

export const callerOf = (request: Request): Player | null => callers.get(request) ?? null;

export function playerOf(request: Request): Player {
  const player = callerOf(request);
  if (!player) throw tokenRequired('This route needs a token.');
  return player;
}

/** tsoa calls this for operations with `@Security`, before it reads their bodies. */
export const expressAuthentication = (request: Request): Promise<Player> =>
  new Promise((resolve) => resolve(playerOf(request)));
