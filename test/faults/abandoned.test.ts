import { seededRandom } from '../../src/engine/random';
import { startGameServices } from '../../src/games/services';
import { SearchPool } from '../../src/search/pool';
import { openStorage } from '../../src/storage';
import { afterTest, tempDatabase } from '../support/cleanup';
import { eventually } from '../support/eventually';
import { collectGarbage } from '../support/memory';

const ANYBODY = { caller: null };

test('an abandoned game leaves memory and can still be played on', async () => {
  const storage = await openStorage(tempDatabase());
  const faults: unknown[] = [];
  const { referee, close } = await startGameServices({
    store: storage.games,
    roster: storage.players,
    search: new SearchPool(),
    now: Date.now,
    random: seededRandom(1),
    report: (error) => faults.push(error),
  });
  afterTest(() => close().then(storage.close));
  const { id, inMemory } = await referee
    .create({ type: 'connect-four', moves: '4' }, ANYBODY)
    .then(({ game }) => ({ id: game.id, inMemory: new WeakRef(game) }));

  await eventually(() => {
    collectGarbage();
    expect(inMemory.deref() === undefined).toBe(true);
  });
  expect((await referee.move(id, { column: 4 }, ANYBODY)).game.position.ply).toBe(2);
  expect(faults).toEqual([]);
});
