import { clocksOf } from '../../src/apps/terminal/play/news';
import { Client, type Game } from '../../src/client';
import { manualClock, startApi } from '../support/server';
import { sitDown } from './console';
import { AGAIN, gridBoardOf } from './dialogue';

test("both clocks are shown at each turn, by the server's time", async () => {
  const time = manualClock();
  const api = await startApi({}, time);
  const client = new Client({ url: api.url });
  const { id } = await client.createGame({
    type: 'connect-four',
    clock: { initialSeconds: 7200, incrementSeconds: 2 },
  });
  const player = sitDown(api, { resume: id });
  await player.sees('Clocks: A 2:00:00 (running), B 2:00:00; each move adds 2 s\n', 'stderr');
  time.advance(6957);
  player.type(4);
  await player.sees('Clocks: A 4:05, B ', 'stderr');
  expect(player.output.stderr).toMatch(/B (2:00:00|1:59:\d\d) \(running\); each move adds 2 s\n$/);
});

test('a running clock counts the time since its turn began, also when a turn limit sets the deadline', () => {
  const game = {
    clock: { initialSeconds: 300, incrementSeconds: 0 },
    turnSeconds: 60,
    deadline: new Date(60_000).toISOString(),
    turn: 1,
    players: [
      { seat: 1, name: 'Ada', remainingMs: 300_000 },
      { seat: 2, name: 'Bot', remainingMs: null },
    ],
  };
  expect(clocksOf(game as unknown as Game, 45_000)).toBe('Clocks: Ada 4:15 (running), Bot no limit');
});

test("an aborted game is shown with the operator's note", async () => {
  const token = 'x'.repeat(32);
  const api = await startApi({ operatorToken: token });
  const { id } = await api.create({ type: 'connect-four' });
  const player = sitDown(api, { resume: id });
  await player.sees("A's turn");
  await new Client({ url: api.url, token }).adjudicateGame(id, { outcome: 'abort', note: 'Wrong table.' });
  await player.sees(gridBoardOf('A', 'B')('', 'The game was aborted.') + AGAIN);
  expect(player.output.stderr).toBe('The operator ended the game. Wrong table.\n');
});
