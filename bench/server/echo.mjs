// The yardstick: a stock Express app that only echoes its body. With `tuned`, it has the server's own speed-up too.
import { createServer, IncomingMessage, ServerResponse } from 'node:http';
import express from 'express';

const app = express();
app.use(express.json());
app.post('/echo', (request, response) => response.json(request.body));

/** As in src/http/listener.ts: requests and responses are born with the prototypes that Express would swap in. */
function requestClasses() {
  class AppRequest extends IncomingMessage {}
  class AppResponse extends ServerResponse {}
  app.request = Object.setPrototypeOf(AppRequest.prototype, app.request);
  app.response = Object.setPrototypeOf(AppResponse.prototype, app.response);
  return { IncomingMessage: AppRequest, ServerResponse: AppResponse };
}

const server = createServer(process.argv[2] === 'tuned' ? requestClasses() : {}, app);
server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
