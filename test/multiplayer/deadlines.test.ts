import { bodyOf, outcomeOf } from '../support/client';
import { manualClock, startApi } from '../support/server';
import { watch } from '../support/stream';
import { seatTwo } from './table';

const inSeconds = (clock: { now: () => number }, seconds: number) =>
  new Date(clock.now() + 1000 * seconds).toISOString();

test('a deadline runs from the start of each turn, and offers do not move it', async () => {
  const clock = manualClock();
  const api = await startApi({}, clock);
  const [ada, bob] = [await api.newPlayer(), await api.newPlayer()];
  const game = await ada.create({ type: 'connect-four', turnSeconds: 60, players: [{}, { open: true }] });
  expect(game.deadline).toBeNull();
  clock.advance(500);
  expect(bodyOf(await bob.act(game, 'join')).deadline).toBe(inSeconds(clock, 60));
  clock.advance(50);
  expect(bodyOf(await ada.act(game, 'draw')).deadline).toBe(inSeconds(clock, 10));
  expect(bodyOf(await ada.act(game, 'moves', { column: 1 })).deadline).toBe(inSeconds(clock, 60));
});

test('a late write finds the game lost', async () => {
  const clock = manualClock();
  const { ada, game } = await seatTwo(await startApi({}, clock), { type: 'connect-four', turnSeconds: 60 });
  clock.advance(60);
  expect(outcomeOf(await ada.act(game, 'moves', { column: 1 }))).toBe('409 game-finished');
  expect(await ada.read(game)).toMatchObject({
    result: { winner: 2, reason: 'timeout' },
    lastEvent: { kind: 'timed-out', seat: 1 },
    deadline: null,
  });
});

test('a deadline holds across a restart and passes though nobody asks; the next counts from then', async () => {
  const clock = manualClock();
  const first = await startApi({}, clock);
  const game = await first.create({ type: 'snakes-and-ladders', turnSeconds: 60, players: [{}, {}, {}] });
  await first.close();

  const stream = await watch(await startApi({ db: first.db }, clock), game);
  await stream.reach(1);
  clock.advance(3600);
  await stream.reach(2);
  expect(stream.games[1]).toMatchObject({ turn: 2, deadline: inSeconds(clock, 60) });
  clock.advance(60);
  await stream.ended;
  expect(stream.games[2].result).toEqual({ winner: 3, reason: 'timeout' });
});
