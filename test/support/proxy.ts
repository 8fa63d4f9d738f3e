import { once } from 'node:events';
import { createServer, request as forward, type IncomingMessage, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterTest } from './cleanup';

/** A stand-in server, until the test ends. */
export async function startMock(listener: RequestListener) {
  const server = createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  afterTest(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** Passes every request on. Where `losesAnswer` says so, the server acts but the client is cut off. */
export const startProxy = (target: string, losesAnswer: (request: IncomingMessage) => boolean) =>
  startMock((request, response) => {
    const onward = forward(target + request.url, { method: request.method, headers: request.headers }, (answer) => {
      if (losesAnswer(request)) return void response.destroy();
      answer.pipe(response.writeHead(answer.statusCode!, answer.headers));
    });
    onward.on('error', () => response.destroy());
    response.on('close', () => onward.destroy());
    request.pipe(onward);
  });
