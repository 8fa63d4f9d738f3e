import { seededRandom } from '../../src/engine/random';
import { startGameServices } from '../../src/games/services';
import { SearchPool } from '../../src/search/pool';
import { openStorage } from '../../src/storage/sqlite/storage';
import { afterTest, tempDatabase } from '../support/cleanup';
import { eventually } from '../support/eventually';
import { collectGarbage } from '../support/memory';

const ANYBODY = { caller: null };

function openIdleHall() {
  const storage = openStorage(tempDatabase());
  const faults: unknown[] = [];
  const hall = startGameServices({
    store: storage.games,
    search: new SearchPool(),
    now: Date.now,
    random: seededRandom(1),
    isPlayer: storage.players.has,
    report: (error) => faults.push(error),
  });
  afterTest(() => hall.close().then(storage.close));
  return { ...hall, faults };
}

test('an abandoned game leaves memory and can still be played on, while one in use stays', async () => {
  let skippedMs = 0;
  const realNow = performance.now.bind(performance);
  const clock = jest.spyOn(performance, 'now').mockImplementation(() => realNow() + skippedMs);
  afterTest(() => clock.mockRestore());
  const { referee, reader, faults } = openIdleHall();
  const start = async () => {
    const { game } = await referee.create({ type: 'connect-four', moves: '4' }, ANYBODY);
    return { id: game.id, inMemory: new WeakRef(game) };
  };
  const [abandoned, used] = [await start(), await start()];

  skippedMs += 40_000;
  await reader.get(used.id);
  skippedMs += 21_000;
  await eventually(() => {
    collectGarbage();
    expect(abandoned.inMemory.deref() === undefined).toBe(true);
  });

  expect(used.inMemory.deref()?.id).toBe(used.id);
  expect((await referee.move(abandoned.id, { column: 4 }, ANYBODY)).game.position.ply).toBe(2);
  expect(faults).toEqual([]);
});
