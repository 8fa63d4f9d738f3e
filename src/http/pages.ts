import { join } from 'node:path';
import { Router, static as serveStatic } from 'express';
import swaggerUi from 'swagger-ui-express';
import { documentJson } from './document';
import { refuseMethod } from './problems';

const WEB_CLIENT = join(__dirname, '../../dist/web');

/** All that is served beside the API: its document, Swagger UI and the browser client. */
export function pages(): Router {
  const options = {
    customSiteTitle: 'turnhall API',
    customCss: '.swagger-ui .topbar { display: none }',
    swaggerOptions: { url: '../openapi.json', validatorUrl: null, persistAuthorization: true },
  };
  return Router()
    .get('/openapi.json', (_, response) => void response.type('json').send(documentJson))
    .all(['/', '/docs', '/openapi.json'], (request, response, next) =>
      ['GET', 'HEAD'].includes(request.method) ? next() : refuseMethod(['get'])(request, response, next),
    )
    .use('/docs', swaggerUi.serveFiles(undefined, options))
    .get('/docs', swaggerUi.setup(undefined, options))
    .use(serveStatic(WEB_CLIENT, { acceptRanges: false }));
}
