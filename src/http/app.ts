import express, { type Express } from 'express';
import { identify } from './middleware/authentication';
import { routes } from './openapi/document';
import { RegisterRoutes } from './generated/routes';
import { limitRate, securityHeaders } from './middleware/guards';
import { checkOrigin } from './middleware/origins';
import { pages } from './middleware/pages';
import { answerProblems, refuseMethod, refuseRoute } from './middleware/problems';
import { logRequests } from './middleware/request-log';
import type { Services } from './services';

export function createApp(services: Services): Express {
  const { settings, logger, players } = services;
  const app = express().disable('x-powered-by').disable('etag');
  app.set('services', services).set('trust proxy', settings.trustProxy);

  app.use(logRequests(logger), securityHeaders(), checkOrigin(settings));
  if (settings.rateLimit > 0) app.use(limitRate(settings.rateLimit));
  app.use(identify(players));

  RegisterRoutes(app);
  for (const [path, methods] of routes) app.all(path, refuseMethod(Object.keys(methods)));
  app.use(pages(), refuseRoute, answerProblems(logger));
  return app;
}
