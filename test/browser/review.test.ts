import { bodyOf } from '../support/client';
import { serve } from './server';
import { expectCount, expectInView, expectText, press, visitTable } from './steps';

const BLUNDERED = { type: 'connect-four', players: [{ name: 'Ann' }, { name: 'Bob' }], moves: '4455667' };

test('a review says that it is working, then marks mistakes, shows the better move and gives each accuracy', async () => {
  const api = await serve();
  const { page, game } = await visitTable(api, BLUNDERED);
  const report = bodyOf(await api.get(`/v1/games/${game.id}/review`));
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/review', (route) => held.then(() => route.continue()));
  await press(page, 'Review');
  const review = page.getByRole('region', { name: 'Review' });
  await expectText(review.getByRole('status'), 'Reviewing 7 moves.');
  release();

  for (const [index, { accuracy }] of report.players.entries()) {
    await expectText(review.getByRole('listitem').nth(index), `${Math.round(100 * accuracy)}% accuracy`);
  }
  const errors = report.moves.filter(({ verdict }) => verdict === 'mistake' || verdict === 'blunder');
  expect(errors.length).toBeGreaterThan(0);
  const marks = errors.map(({ verdict }) => (verdict === 'mistake' ? '?' : '??'));
  expect(await page.locator('.move .mark').allTextContents()).toEqual(marks);
  expect(await page.locator('.plot .mark').allTextContents()).toEqual(marks);

  const [{ ply, notation, verdict, best }] = errors;
  await page
    .locator('.move')
    .nth(ply - 1)
    .click();
  await expectText(page.locator('.caption'), `played column ${notation}: a ${verdict}. Better was ${best}.`);
  await expectText(page.locator('.columns button:has(.best)'), `Column ${best}.`);
});

test('the plot steps the board, by a click and by keys', async () => {
  const { page } = await visitTable(await serve(), BLUNDERED);
  await press(page, 'Review');
  const plot = page.getByRole('slider');
  const { width } = (await plot.boundingBox())!;
  await plot.click({ position: { x: (2 * width) / 7, y: 20 } });
  await expectCount(page.locator('.chip'), 2);
  await page.keyboard.press('ArrowRight');
  await expectCount(page.locator('.chip'), 3);
  await page.keyboard.press('End');
  await expectCount(page.locator('.chip'), 7);
  expect(await plot.getAttribute('aria-valuetext')).toBe('After 7 moves: Ann is ahead');

  await page.setViewportSize({ width: 360, height: 640 });
  await page.evaluate('scrollTo(0, 0)');
  await expectInView(page, '.stage', '.plot');
});

test('a Checkers review draws the better move as an arrow', async () => {
  const { page } = await visitTable(await serve(), {
    type: 'checkers',
    options: { fen: 'B:W21:B14' },
    moves: '14-17 21x14',
  });
  await press(page, 'Review');
  await page.locator('.move:has(.blunder)').click();
  await expectText(page.locator('.caption'), 'Black moved 14 to 17: a blunder. Better was 14-18.');
  expect(await page.locator('.arrow.advised polyline').getAttribute('points')).toBe('2,3 3,4');
});

test('a race is plotted as each player’s odds, in lines that differ without colour', async () => {
  const options = { dice: 'manual', ladders: [{ from: 3, to: 98 }] };
  const { page } = await visitTable(await serve(), { type: 'snakes-and-ladders', options, moves: '2 1 2' });
  await press(page, 'Review');
  await expectText(page.locator('.review li').first(), /Player1100% · luck \+\d+%/);
  const dashes = await page
    .locator('.plot .line')
    .evaluateAll((lines) => lines.map((line) => getComputedStyle(line).strokeDasharray));
  expect(new Set(dashes).size).toBe(2);
});

test('moves that were not reached in time are gaps, and the review says so', async () => {
  const api = await serve();
  const { page, game } = await visitTable(api, BLUNDERED);
  const report = bodyOf(await api.get(`/v1/games/${game.id}/review`));
  Object.assign(report.moves[2], { bestScore: null, score: null, best: null, verdict: null });
  await page.route('**/review', (route) => route.fulfill({ json: { ...report, complete: false } }));
  await press(page, 'Review');
  await expectText(page.locator('.review'), 'Some moves were not reached in time.');
  expect((await page.locator('.plot .line').getAttribute('d'))?.match(/M/g)).toHaveLength(2);
});
