import type { Page } from 'playwright-core';
import { eventually } from '../support/eventually';
import { serve } from './server';
import { clickPath, column, expectHeadline, press, untilPly, visitTable } from './steps';

const MOTION = { reducedMotion: 'no-preference' } as const;

/** Gives a way to read what has been animated: for each element's class, the places that it went through. */
async function recordMotion(page: Page) {
  await page.evaluate(() => {
    const seen: Record<string, unknown[]> = {};
    const { animate } = Element.prototype;
    Element.prototype.animate = function (keyframes, options) {
      seen[this.getAttribute('class') ?? ''] = (keyframes as Keyframe[]).map(({ translate }) => translate);
      return animate.call(this, keyframes, options);
    };
    addEventListener('animationstart', ({ animationName }) => (seen[animationName] = []));
    Object.assign(window, { seen });
  });
  return () => page.evaluate<Record<string, string[]>>('seen');
}

const BOUNCE_ONTO_SNAKE = {
  type: 'snakes-and-ladders',
  options: { dice: 'manual', ladders: [{ from: 2, to: 98 }], snakes: [{ from: 99, to: 80 }] },
  moves: '1 2',
};

test('a chip falls, and the winning line lights up', async () => {
  const { page } = await visitTable(await serve(), { type: 'connect-four', moves: '121212' }, MOTION);
  const motion = await recordMotion(page);
  await column(page, 1).click();
  await expectHeadline(page, 'A wins');
  await eventually(async () => expect(await motion()).toEqual({ fall: [], 'light-up': [] }));
});

test('the die tumbles, and a token walks, bounces and slides', async () => {
  const { page } = await visitTable(await serve(), BOUNCE_ONTO_SNAKE, MOTION);
  const motion = await recordMotion(page);
  await press(page, 'Rolled 3');
  await expectHeadline(page, 'Player2’s turn');
  const { die, token } = await motion();
  const [at98, at99, at100] = ['250px 50px', '150px 50px', '50px 50px'];
  const at80 = [50, 250];
  expect(die).toBeDefined();
  expect(token.filter((place) => [at98, at99, at100].includes(place)).slice(0, 4)).toEqual([at98, at99, at100, at99]);
  expect(token.at(-1)?.split(' ').map(parseFloat).map(Math.round)).toEqual(at80);
});

test('a man hops along its path, and what it takes fades', async () => {
  const { page } = await visitTable(await serve(), { type: 'checkers', options: { fen: 'B:W14,23:B9' } }, MOTION);
  const motion = await recordMotion(page);
  await clickPath(page, [9, 18, 27]);
  await expectHeadline(page, 'Black wins');
  expect(await motion()).toEqual({ man: ['100% 200%', '300% 400%', '500% 600%'], 'man captured': expect.anything() });
});

test('a bot’s instant reply waits until the move before it has been shown', async () => {
  const api = await serve();
  const { page, game } = await visitTable(api, { type: 'connect-four', players: [{}, { bot: 'easy' }] }, MOTION);
  const held = await page.addStyleTag({ content: '.chip svg { animation-play-state: paused !important }' });
  await column(page, 4).click();
  await eventually(async () => expect((await api.read(game)).ply).toBe(2));
  await untilPly(page, 1);
  expect(await page.locator('.chip').count()).toBe(1);
  expect(await column(page, 4).isDisabled()).toBe(true);
  await held.evaluate((style: Element) => style.remove());
  await untilPly(page, 2);
  expect(await page.locator('.chip').count()).toBe(2);
});

test('nothing moves for a person who asks for reduced motion', async () => {
  const api = await serve();
  const { page } = await visitTable(api, BOUNCE_ONTO_SNAKE, { reducedMotion: 'reduce' });
  const motion = await recordMotion(page);
  await press(page, 'Rolled 3');
  await untilPly(page, 3);
  await page.goto(`${api.site}/#/games/${(await api.create({ type: 'connect-four' })).id}`);
  await column(page, 1).click();
  await expectHeadline(page, 'B’s turn');
  expect(await motion()).toEqual({});
});
