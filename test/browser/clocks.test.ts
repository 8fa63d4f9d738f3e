import { eventually } from '../support/eventually';
import { visit } from './browser';
import { serve } from './server';
import { button, dropChips, expectHeadline, expectInView, expectText, press, startGame, visitTable } from './steps';

const SMALL_PHONE = { viewport: { width: 375, height: 553 } };

test('a timed game by link states its terms first, and keeps both clocks in view on a small phone', async () => {
  const api = await serve();
  const host = await visit(api.site);
  const game = await startGame(host, 'Connect Four', 'By link', async () => {
    await host.getByLabel('Clock for each player').selectOption('30 minutes');
    await host.getByLabel('Added each move').selectOption('30 seconds');
  });
  expect((await api.read(game)).clock).toEqual({ initialSeconds: 1800, incrementSeconds: 30 });

  const guest = await visit(host.url(), SMALL_PHONE);
  await expectText(guest.locator('.invitation'), 'Each player has 30 minutes, plus 30 seconds a move. Time runs');
  await expectInView(guest, '.invitation');
  await press(guest, 'Take a seat');
  const [first, second] = ['A', 'B'].map((name) => guest.getByRole('timer', { name: `Time left for ${name}` }));
  await expectText(first, /^29:/);
  expect(await second.textContent()).toBe('30:00');

  await dropChips(host, [4]);
  await expectText(second, /^29:/);
  const seconds = Math.ceil((await api.read(game)).players[0].remainingMs / 1000);
  expect(await first.textContent()).toBe(`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`);
  await expectInView(guest, '.stage', '.clock');
  await guest.locator('.moves').scrollIntoViewIfNeeded();
  expect(await guest.evaluate('scrollY')).toBeGreaterThan(50);
  await expectInView(guest, '.clock');
});

test('animations hurry while a clock runs', async () => {
  const api = await serve();
  const players = [{}, ...Array(5).fill({ bot: 'easy' })];
  const newGame = { type: 'snakes-and-ladders', players, turnSeconds: 600 };
  const { page, game } = await visitTable(api, newGame, { reducedMotion: 'no-preference' });
  // No animation would end by itself within the test's time.
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (keyframes, options) {
      return animate.call(this, keyframes, { ...(options as object), duration: 1e7 });
    };
  });
  await press(page, 'Roll');
  await eventually(async () => expect((await api.read(game)).ply).toBe(6));
  await expectText(page.locator('.tray'), 'Player6 rolled');
  await expectText(page.locator('.player').first().getByRole('timer'), /^(9|10):/);
  const rate = `document.querySelector('.token:last-of-type').getAnimations()[0]?.playbackRate`;
  await eventually(async () => expect(await page.evaluate(rate)).toBe(5));
  expect(await button(page, 'Roll').isDisabled()).toBe(true);
});

test('the time left is told by the server’s clock, not the device’s', async () => {
  const { page } = await visitTable(await serve(), { type: 'connect-four', turnSeconds: 2.5 * 86_400 + 1800 });
  await page.clock.setSystemTime(Date.now() + 10 * 86_400_000);
  await page.reload();
  await expectText(page.getByRole('timer'), '2 d 12 h');
});

test('a seat that runs out of time loses', async () => {
  const { page } = await visitTable(await serve(), { type: 'connect-four', turnSeconds: 1 });
  await expectHeadline(page, 'B wins');
  await expectText(page.locator('.status'), 'A ran out of time. A turn may take 1 second.');
});
