import { visit } from './browser';
import { serve } from './server';
import { button, chooseFile, expectInView, expectText, press, visitTable } from './steps';

const PHONES = [
  { width: 360, height: 640 },
  { width: 375, height: 553 },
  { width: 640, height: 360 },
];

test('the step buttons and the comment are in view with the board', async () => {
  const page = await visit(`${(await serve()).site}/#/archive`);
  await chooseFile(page, `1. 11-15 {${'A long note. '.repeat(40)}} 23-19 1-0`);
  await page.locator('.record').click();
  await expectText(page.locator('.status'), 'Looking at the start.');
  await press(page, 'Next move');
  await expectText(page.locator('.caption'), 'A long note.');
  for (const viewport of PHONES) {
    await page.setViewportSize(viewport);
    await expectInView(page, '.status', '.stage', '.steps', '.caption');
  }
});

test.each([
  ['server', 'Roll'],
  ['manual', 'Rolled 6'],
])('with %s dice, the die, six players and the clock are in view with the board', async (dice, control) => {
  const newGame = { type: 'snakes-and-ladders', players: Array(6).fill({}), options: { layout: 'classic', dice } };
  const { page } = await visitTable(await serve(), { ...newGame, clock: { initialSeconds: 600 } });
  await button(page, control).waitFor();
  for (const viewport of PHONES) {
    await page.setViewportSize(viewport);
    await expectInView(page, '.clock', '.stage', '.die', '.tray .button', '.steps');
  }
});

test('a bot’s name is not cut short by its clock or its pieces', async () => {
  const newGame = { type: 'checkers', players: [{}, { bot: 'medium', name: 'Medium bot' }], turnSeconds: 600 };
  const { page } = await visitTable(await serve(), newGame);
  for (const viewport of PHONES) {
    await page.setViewportSize(viewport);
    const name = page.locator('.player b').last();
    expect(await name.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  }
});
