import autocannon from 'autocannon';
import { quantile } from './figures.mjs';

export const CONNECTIONS = 64;

const headersOf = ({ token }) => ({
  'content-type': 'application/json',
  ...(token && { authorization: `Bearer ${token}` }),
});
const methodOf = ({ body }) => (body ? 'POST' : 'GET');

/** One request, outside any measurement. */
export async function call(server, request) {
  const init = {
    method: request.method ?? methodOf(request),
    headers: headersOf(request),
    body: JSON.stringify(request.body),
  };
  const response = await fetch(server.url + request.path, init);
  const text = await response.text();
  if (!response.ok) throw new Error(`${request.path}: ${text}`);
  return text && JSON.parse(text);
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
    const onResponse = (status, text) => {
      if (status >= 300) throw new Error(`${request.path} answered ${status}: ${text}`);
      clock.last = performance.now();
      clock.first ??= clock.last;
      if (!request.setUp) latencies.push(clock.last - sentAt);
      request = script.next(JSON.parse(text)).value;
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
