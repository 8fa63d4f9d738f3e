import { SearchPool } from '../../src/search/pool';
import { eventually } from '../support/eventually';
import { collectGarbage } from '../support/memory';
import { startServices } from '../support/services';

const ANYBODY = { caller: null };

test('an abandoned game leaves memory and can still be played on', async () => {
  const { referee, faults } = await startServices(new SearchPool());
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
