import { pino } from 'pino';
import { Refusal } from '../../src/games/model/refusal';
import { Metrics } from '../../src/http/metrics';
import { FaultLog } from '../../src/log';
import { afterTest } from '../support/cleanup';
import { startApi } from '../support/server';
import { watch } from '../support/stream';

const valuesOf = (text: string) =>
  Object.fromEntries([...text.matchAll(/^([^#\n].*) (\S+)$/gm)].map(([, name, value]) => [name, Number(value)]));

test('a local server shows its metrics to anybody, and no label holds an id', async () => {
  const api = await startApi();
  const ada = await api.newPlayer();
  const game = await ada.step(await ada.step(await ada.create({ type: 'checkers' })));
  await api.step(await api.create({ type: 'snakes-and-ladders' }));
  await ada.act(game, 'moves', { notation: '1-5' });
  for (const path of [`/v1/players/${ada.id}`, `/${game.id}`]) await api.get(path);
  await watch(api, game);

  const { text, headers } = await api.get('/metrics');
  expect(headers['content-type']).toMatch(/^text\/plain;.* version=0\.0\.4/);
  const moves = 'method="POST",route="/v1/games/:id/moves"';
  const values = valuesOf(text);
  expect(values).toMatchObject({
    [`turnhall_http_requests_total{${moves},status="200"}`]: 2,
    [`turnhall_http_request_duration_seconds_count{${moves},status="422"}`]: 1,
    'turnhall_http_requests_total{method="GET",route="other",status="404"}': 1,
    'turnhall_moves_total{type="checkers"}': 2,
    'turnhall_moves_total{type="snakes-and-ladders"}': 1,
    turnhall_watchers: 1,
    turnhall_searches_running: 0,
    turnhall_searches_waiting: 0,
    turnhall_overdue_deadlines: 0,
  });
  for (const name of [
    'turnhall_commit_duration_seconds_sum',
    'turnhall_commit_batch_size_sum',
    'nodejs_heap_size_used_bytes',
  ]) {
    expect(values[name]).toBeGreaterThan(0);
  }
  for (const id of [game.id.slice(0, 8), ada.id]) expect(text).not.toContain(id);
});

test('nothing is lost while the library loads, and a gauge that cannot be read is left out', async () => {
  const metrics = new Metrics({ watchers: () => 3, overdue_deadlines: () => Promise.reject(new Error('Away.')) });
  for (let n = 0; n < 2500; n++) {
    metrics.countMove('checkers');
    if (n % 100 === 0) await null;
  }
  const values = valuesOf(await metrics.text());
  expect(values).toMatchObject({ 'turnhall_moves_total{type="checkers"}': 2500, turnhall_watchers: 3 });
  expect(values).not.toHaveProperty('turnhall_overdue_deadlines');
});

test('a repeated fault is logged once, and then counted each minute', () => {
  jest.useFakeTimers();
  afterTest(() => jest.useRealTimers());
  const lines = [];
  const faults = new FaultLog(pino({}, { write: (line) => void lines.push(JSON.parse(line)) }));
  const fullDisk = () => faults.report(new Refusal('unavailable', 'The disk is full.', {}, new Error('ENOSPC')));
  for (let n = 0; n < 350; n++) fullDisk();
  for (const message of ['One.', 'Two.', 'One.']) faults.report(new Error(message));
  expect(lines.splice(0)).toMatchObject([
    { msg: 'The disk is full.' },
    { err: { message: 'One.' } },
    { err: { message: 'Two.' } },
  ]);

  jest.advanceTimersByTime(60_000);
  expect(lines.splice(0)).toMatchObject([
    { msg: 'The disk is full.', repeats: 349 },
    { cause: 'Error: One.', repeats: 1 },
  ]);
  // After a quiet minute it is news again.
  jest.advanceTimersByTime(60_000);
  fullDisk();
  fullDisk();
  faults.close();
  expect(lines.map(({ repeats }) => repeats)).toEqual([undefined, 1]);
});
