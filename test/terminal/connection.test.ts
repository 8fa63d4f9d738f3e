import type { RequestListener } from 'node:http';
import { Connection } from '../../src/apps/terminal/connection';
import { startMock } from './proxy';

const answer =
  (status: number, body = '', headers = {}): RequestListener =>
  (_, response) =>
    void response.writeHead(status, headers).end(body);
const hangUp: RequestListener = (_, response) => void response.destroy();
const stayQuiet: RequestListener = () => undefined;

/** Answers each request with the next of the listeners, and allows two retries. */
async function connectTo(...listeners: RequestListener[]) {
  const url = await startMock((request, response) => listeners.shift()!(request, response));
  const stopper = new AbortController();
  const connection = new Connection(url, stopper.signal, () => undefined, [1, 1]);
  return { connection, stopper, unused: listeners };
}

const call = { path: '/' };

test('a server that has never answered is not tried again', async () => {
  const { connection, unused } = await connectTo(hangUp, answer(200));
  await expect(connection.text(call)).rejects.toThrow(`Cannot reach ${connection.url}: other side closed.`);
  expect(unused).toHaveLength(1);
});

test('a busy server and a dropped connection are tried again, but not for ever', async () => {
  const { connection } = await connectTo(answer(429), hangUp, answer(200, 'ok'), hangUp, hangUp, answer(502));
  expect(await connection.text(call)).toBe('ok');
  await expect(connection.text(call)).rejects.toThrow('status 502');
});

test('a silent server is given up on', async () => {
  const { connection } = await connectTo(stayQuiet);
  await expect(connection.text({ ...call, timeoutMs: 10 })).rejects.toThrow('no answer came in time');
});

test('a stop ends a call that is waiting', async () => {
  const { connection, stopper } = await connectTo(() => stopper.abort(new Error('stopped')));
  await expect(connection.text(call)).rejects.toThrow('stopped');
});

test.each([
  [answer(200, '<html>'), 'something that is not JSON'],
  [answer(404, '<html>'), 'status 404'],
  [answer(301, '', { Location: '/elsewhere' }), 'a redirect to /elsewhere'],
])('another kind of server is named as such: %#', async (listener, what) => {
  const { connection } = await connectTo(listener);
  await expect(connection.json(call)).rejects.toThrow(`answered with ${what}. Is that the address of a turnhall`);
});
