import type { Express, Request, RequestHandler, Response } from 'express';
import { checkRestriction, findPlayer, requireOperator, requireToken } from '../middleware/authentication';
import { readJson } from '../middleware/body';
import { refuseMethod } from '../middleware/problems';
import type { Services } from '../services';
import { operationOf, type Operation } from './document';
import { bodyChecker, parameterReader } from './validation';

/** An operation of a controller. The build lists them all in ../generated/routes.ts. */
export interface Route {
  readonly method: 'get' | 'post' | 'patch' | 'delete';
  readonly path: string;
  readonly operationId: string;
  readonly status: number | undefined;
  readonly parameters: readonly {
    readonly in: 'path' | 'query' | 'queries' | 'header' | 'body';
    readonly name: string;
  }[];
  readonly call: (services: Services, request: Request, response: Response, values: unknown[]) => unknown;
}

/** Refuses a caller before the body is read. */
function callerChecker(operation: Operation, { players, settings }: Services): (request: Request) => Promise<void> {
  const { security, 'x-operator-only': restriction } = operation;
  const needsToken = security.every(({ bearer }) => bearer !== undefined);
  const needsOperator = security.every(({ bearer }) => bearer?.includes('operator'));
  return async (request) => {
    if (security.length === 0) return;
    request.player = await findPlayer(players, request);
    if (needsOperator) requireOperator(request);
    else if (needsToken) requireToken(request);
    if (restriction) checkRestriction(settings, request, restriction);
  };
}

/** Checks the request against the published document, calls the controller, and sends what it returns. */
function serve(route: Route, services: Services): RequestHandler {
  const operation = operationOf(route.operationId);
  const checkCaller = callerChecker(operation, services);
  const takesJson = ['post', 'patch'].includes(route.method) && !operation['x-file'];
  const checkBody = bodyChecker(operation);
  const readParameters = parameterReader(operation);
  return async (request, response) => {
    request.matched = { path: route.path, id: request.params.id };
    await checkCaller(request);
    if (takesJson) checkBody(await readJson(request, response));
    const read = readParameters(request);
    const values = route.parameters.map(({ in: place, name }): unknown => {
      if (place === 'body') return request.body;
      if (place === 'path') return request.params[name];
      return place === 'queries' ? read : read[name];
    });
    response.statusCode = route.status ?? 200;
    const answer = await route.call(services, request, response, values);
    if (response.headersSent) return;
    if (answer === undefined) response.end();
    else response.json(answer);
  };
}

/** Express tries routes in turn, so the busiest go first. /v1/players/me must come before /v1/players/:id. */
const BUSIEST = ['postMove', 'rollDice', 'getGame'];
const rankOf = ({ operationId, path }: Route): number =>
  BUSIEST.includes(operationId) ? 0 : path.includes(':') ? 2 : 1;

const matches = (template: string, path: string): boolean =>
  new RegExp(`^${template.replace(/:\w+/g, '[^/]+')}$`).test(path);

export function addRoutes(app: Express, routes: readonly Route[], services: Services): void {
  const ordered = routes.toSorted((a, b) => rankOf(a) - rankOf(b));
  for (const route of ordered) app[route.method](route.path, serve(route, services));

  // A bad token is refused first, also where there is no such route or method.
  app.use('/v1', (request, _, next) => findPlayer(services.players, request).then(() => next()));
  for (const path of new Set(ordered.map((route) => route.path))) {
    app.all(path, refuseMethod(routes.filter((route) => matches(route.path, path)).map(({ method }) => method)));
  }
}
