import { once } from 'node:events';
import { Agent, request as send } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import autocannon from 'autocannon';
import { createParser } from 'eventsource-parser';
import { quantile } from './figures.mjs';

export const CONNECTIONS = 64;

const headersOf = ({ token }) => ({
  'content-type': 'application/json',
  ...(token && { authorization: `Bearer ${token}` }),
});
const methodOf = ({ body }) => (body ? 'POST' : 'GET');

const agent = new Agent({ keepAlive: true, maxSockets: CONNECTIONS });

/** One request. Node's `fetch` would cost the client more time than the request costs the server. */
export async function call(server, request) {
  const options = { method: request.method ?? methodOf(request), headers: headersOf(request), agent };
  const [response] = await once(send(server.url + request.path, options).end(JSON.stringify(request.body)), 'response');
  const answer = await text(response);
  if (response.statusCode >= 300) throw new Error(`${request.path}: ${answer}`);
  return answer && JSON.parse(answer);
}

/** Opens a stream or, with no `onGame`, a long poll whose answer is not waited for. Gives the request, to destroy. */
export async function openStream(server, path, onGame, token) {
  const request = send(server.url + path, { agent: false, headers: headersOf({ token }) }).end();
  const [response] = await once(request, onGame ? 'response' : 'finish');
  request.on('error', () => undefined);
  if (!onGame) return request;
  if (response.statusCode !== 200) throw new Error(`${path} answered ${response.statusCode}.`);
  const parser = createParser({ onEvent: ({ data }) => onGame(JSON.parse(data)) });
  response
    .setEncoding('utf8')
    .on('data', parser.feed)
    .on('error', () => undefined);
  return request;
}

/** Starts `count` tasks at a steady rate. Each waits for the one that is `lanes` before it. */
export async function paced(count, perSecond, task, lanes) {
  const tasks = [];
  const startedAt = performance.now();
  for (let n = 0; n < count; n++) {
    const early = startedAt + (1000 * n) / perSecond - performance.now();
    if (early > 0) await sleep(early);
    await tasks[n - lanes];
    tasks.push(task(n));
  }
  await Promise.all(tasks);
}

/**
 * Each connection follows a script: a generator that yields requests, is given each answer, and throws if it is wrong.
 * Requests marked `setUp` cost the server time, but are not counted. `limit` is autocannon's `duration` or `amount`.
 */
export async function drive(server, scriptOf, limit) {
  const latencies = [];
  const clock = {};
  let connections = 0;
  const setupClient = (client) => {
    const script = scriptOf(connections++);
    let request = script.next().value;
    let sentAt;
    const setupRequest = (defaults) => {
      sentAt = performance.now();
      return {
        ...defaults,
        method: methodOf(request),
        path: request.path,
        headers: headersOf(request),
        body: JSON.stringify(request.body),
      };
    };
    const onResponse = (status, answer) => {
      if (status >= 300) throw new Error(`${request.path} answered ${status}: ${answer}`);
      clock.last = performance.now();
      clock.first ??= clock.last;
      if (!request.setUp) latencies.push(clock.last - sentAt);
      request = script.next(JSON.parse(answer)).value;
    };
    client.setRequests([{ setupRequest, onResponse }]);
  };

  const cpuBefore = server.cpuSeconds();
  const { errors } = await autocannon({
    url: server.url,
    connections: CONNECTIONS,
    setupClient,
    sampleInt: 100,
    ...limit,
  });
  if (errors > 0) throw new Error(`${errors} requests failed.`);
  return {
    rate: (1000 * latencies.length) / (clock.last - clock.first),
    p99: quantile(latencies, 0.99),
    cpuMicroseconds: (1e6 * (server.cpuSeconds() - cpuBefore)) / latencies.length,
  };
}
