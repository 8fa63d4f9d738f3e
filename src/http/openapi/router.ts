import type { Express, Request, RequestHandler, Response } from 'express';
import { checkRestriction, requireOperator, requireToken } from '../middleware/authentication';
import { jsonBody } from '../middleware/body';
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
  readonly parameters: readonly { readonly in: 'path' | 'query' | 'queries' | 'header' | 'body'; readonly name: string }[];
  readonly call: (services: Services, request: Request, response: Response, values: unknown[]) => unknown;
}

/** Refuses a caller before the body is read. */
function admit({ path }: Route, operation: Operation, { settings }: Services): RequestHandler {
  const { security, 'x-operator-only': restriction } = operation;
  const needsToken = security.length > 0 && security.every(({ bearer }) => bearer !== undefined);
  const needsOperator = needsToken && security.every(({ bearer }) => bearer?.includes('operator'));
  return (request, _, next) => {
    request.routePath = path;
    if (needsOperator) requireOperator(request);
    else if (needsToken) requireToken(request);
    if (restriction) checkRestriction(settings, request, restriction);
    next();
  };
}

/** Checks the request against the published document, calls the controller, and sends what it returns. */
function serve(route: Route, operation: Operation, services: Services, takesJson: boolean): RequestHandler {
  const checkBody = takesJson ? bodyChecker(operation) : undefined;
  const readParameters = parameterReader(operation);
  return async (request, response) => {
    checkBody?.(request.body);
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
const rankOf = ({ operationId, path }: Route): number => (BUSIEST.includes(operationId) ? 0 : path.includes(':') ? 2 : 1);

const matches = (template: string, path: string): boolean => new RegExp(`^${template.replace(/:\w+/g, '[^/]+')}$`).test(path);

export function addRoutes(app: Express, routes: readonly Route[], services: Services): void {
  const ordered = routes.toSorted((a, b) => rankOf(a) - rankOf(b));
  for (const route of ordered) {
    const operation = operationOf(route.operationId);
    const takesJson = ['post', 'patch'].includes(route.method) && !operation['x-file'];
    const readBody = takesJson ? jsonBody : [];
    app[route.method](route.path, admit(route, operation, services), ...readBody, serve(route, operation, services, takesJson));
  }
  for (const path of new Set(ordered.map((route) => route.path))) {
    const refuse = refuseMethod(routes.filter((route) => matches(route.path, path)).map(({ method }) => method));
    app.all(path, (request, response, next) => refuse(Object.assign(request, { routePath: path }), response, next));
  }
}
