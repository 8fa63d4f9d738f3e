import type { Locator, Page } from 'playwright-core';
import type { Client } from '../support/client';
import { eventually } from '../support/eventually';
import { visit } from './chromium';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const press = (page: Page, name: string | RegExp) => button(page, name).click();
export const column = (page: Page, number: number) => button(page, new RegExp(`^Column ${number}\\.`));
export const square = (page: Page, number: number) => button(page, new RegExp(`^Square ${number},`));

export const expectText = (locator: Locator, text: string | RegExp) =>
  eventually(async () => expect(await locator.textContent()).toMatch(text));

export const expectHeadline = (page: Page, text: string | RegExp) => expectText(page.locator('.status h2'), text);

export const expectMoves = (page: Page, notations: string[]) =>
  eventually(async () => expect(await page.locator('.move b').allTextContents()).toEqual(notations));

export const untilPly = (page: Page, ply: number) =>
  page
    .locator('.move')
    .nth(ply - 1)
    .waitFor();

export const gameOn = (page: Page) => ({ id: page.url().split('/').at(-1) as string });

/** Goes from the home page to a game's form, lets `fill` change it, and starts the game. */
export async function startGame(page: Page, name: string, opponent: string, fill?: () => Promise<unknown>) {
  await page.getByRole('heading', { name, exact: true }).click();
  await page.getByRole('radio', { name: opponent }).check();
  await page.getByText('More options').click();
  await fill?.();
  await press(page, 'Start game');
  await page.waitForURL(/#\/games\//);
  return gameOn(page);
}

/** Makes a shared table by the API, and sits down at it. */
export async function visitTable(api: Client, newGame: object, options?: Parameters<typeof visit>[1]) {
  const game = await api.create(newGame);
  return { game, page: await visit(`${api.url}/#/games/${game.id}`, options) };
}

/** Plays one move after another, each when the last is in the list. */
export async function playInTurn<Move>(page: Page, moves: Move[], play: (move: Move) => Promise<void>, fromPly = 0) {
  for (const [index, move] of moves.entries()) {
    await play(move);
    await untilPly(page, fromPly + index + 1);
  }
}

export const dropChips = (page: Page, columns: number[], fromPly = 0) =>
  playInTurn(page, columns, (number) => column(page, number).click(), fromPly);

export async function clickPath(page: Page, path: number[]) {
  for (const number of path) await square(page, number).click();
}

export async function confirm(page: Page, verb: string) {
  await press(page, verb);
  await page.getByRole('dialog').getByRole('button', { name: verb }).click();
}
