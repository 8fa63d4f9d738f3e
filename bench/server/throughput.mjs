import { alternate, medianOf, ratioOf, round } from './figures.mjs';
import { call, drive } from './load.mjs';
import { startEcho, startTurnhall } from './processes.mjs';
import { echoes, forEachConnection, games, newTokenPairs, reads } from './scripts.mjs';

const ROUNDS = 5;
const LIMIT = { duration: 3 };
const CLOCK = { initialSeconds: 300, incrementSeconds: 2 };

/** Moves and reads beside the echo app. */
export async function throughput() {
  const [echo, tuned, server] = [await startEcho(), await startEcho('tuned'), await startTurnhall()];
  const tokens = await newTokenPairs(server);
  const read = (suffix, check) => async () => {
    const shown = await forEachConnection(() =>
      call(server, { path: '/v1/games', body: { type: 'connect-four', moves: '4453' } }),
    );
    return drive(server, (n) => reads(`/v1/games/${shown[n].id}${suffix}`, check), LIMIT);
  };
  const results = await alternate(ROUNDS, {
    'echo app': () => drive(echo, echoes, LIMIT),
    'tuned echo app': () => drive(tuned, echoes, LIMIT),
    'Connect Four': () => drive(server, () => games('connect-four'), LIMIT),
    'Connect Four, tokens': () => drive(server, (n) => games('connect-four', tokens[n]), LIMIT),
    'Connect Four, tokens, clocks': () => drive(server, (n) => games('connect-four', tokens[n], CLOCK), LIMIT),
    'Snakes and Ladders': () => drive(server, () => games('snakes-and-ladders'), LIMIT),
    Checkers: () => drive(server, () => games('checkers'), LIMIT),
    getGame: read('', ({ ply }) => ply === 4),
    getBoard: read('/board', ({ rows }) => rows[5][3] === 1),
  });
  await Promise.all([echo.stop(), tuned.stop(), server.stop()]);

  const rows = Object.entries(results).map(([name, each]) => [
    name,
    {
      'a second': round(medianOf(each, 'rate')),
      'of echo': ratioOf(each, results['echo app'], 'rate'),
      'of tuned echo': ratioOf(each, results['tuned echo app'], 'rate'),
      'p99 ms': round(medianOf(each, 'p99'), 1),
      'p99 of echo': ratioOf(each, results['echo app'], 'p99'),
      'server CPU µs': round(medianOf(each, 'cpuMicroseconds')),
    },
  ]);
  console.table(Object.fromEntries(rows));
}
