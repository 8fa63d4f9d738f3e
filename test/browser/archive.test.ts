import { readFile } from 'node:fs/promises';
import { serve } from '../support/command';
import { eventually } from '../support/eventually';
import { visit } from './chromium';
import { clickPath, expectHeadline, expectMoves, expectText, press } from './steps';

const PDN = `[Event "Glasgow"]
[Black "Zoë"]
[White "Ferrie"]
{Notes by the winner.} 1. 11-15 {<b>Old</b> faithful} 23-19 1-0

[Event "Broken"]
1. 11-19 *

[Event "A problem"]
[FEN "B:W14,23:B9"]
*
`;

async function openFile(buffer: Buffer, expectedFailures?: RegExp) {
  const page = await visit(`${(await serve()).url}/#/archive`, { expectedFailures });
  await page.getByLabel('Open a file').setInputFiles({ name: 'games.pdn', mimeType: 'text/plain', buffer });
  const expectListed = (lineUps: string[]) =>
    eventually(async () => expect(await page.locator('.record b').allTextContents()).toEqual(lineUps));
  return { page, expectListed };
}

test('a file’s games are browsed by player and event, read with their comments, and downloaded', async () => {
  const { page, expectListed } = await openFile(Buffer.from(PDN, 'latin1'));
  await expectText(page.locator('.rejections'), /2 games imported, 1 record rejected\.Record 2, line 7:.*11-19/);
  await expectListed(['Zoë vs Ferrie', 'Black vs White']);
  await page.getByLabel('Find by').fill('glasgow ferrie');
  await expectListed(['Zoë vs Ferrie']);

  await page.getByRole('link', { name: 'Zoë vs Ferrie' }).click();
  await expectMoves(page, ['11-15', '23-19']);
  expect(await page.locator('.comment').allTextContents()).toEqual(['Notes by the winner.', '<b>Old</b> faithful']);
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Download as PDN').click()]);
  expect(download.suggestedFilename()).toMatch(/\.pdn$/);
  expect(await readFile(await download.path(), 'utf8')).toMatch(/\[Black "Zoë"\].*11-15.*faithful.*23-19/s);

  await page.goBack();
  await expectListed(['Zoë vs Ferrie']);
  await page.getByLabel('Find by').fill('problem');
  await page.getByRole('link', { name: 'A problem' }).click();
  await clickPath(page, [9, 18, 27]);
  await expectHeadline(page, 'Black wins');
});

test('a file of more games than a page is listed whole, in its own order', async () => {
  const records = Array.from({ length: 230 }, (_, index) => `[Black "No${index + 1}."]\n1. 11-15 *\n`);
  const { page, expectListed } = await openFile(Buffer.from(records.join('\n')));
  await expectText(page.locator('.record b').first(), 'No1. vs White');
  await page.getByLabel('Find by').fill('No230.');
  await expectListed(['No230. vs White']);
  await expectText(page.getByRole('main'), '1 of 230 games');
});

test('coming back from a game finds its place in the list', async () => {
  const records = Array.from({ length: 90 }, (_, index) => `[Black "No${index + 1}."]\n1. 11-15 *\n`);
  const { page } = await openFile(Buffer.from(records.join('\n')));
  await press(page, 'Show more');
  await page.getByRole('link', { name: 'No81.' }).click();
  await expectMoves(page, ['11-15']);
  await page.goBack();
  await expectText(page.locator(':focus'), 'No81.');
});

test('a file makes its games once, and they stay off the home page', async () => {
  const buffer = Buffer.from(PDN);
  const { page, expectListed } = await openFile(buffer);
  await press(page, 'Close file');
  await page.getByLabel('Open a file').setInputFiles({ name: 'copy.pdn', mimeType: 'text/plain', buffer });
  await press(page, 'Close file');
  await expectListed(['Black vs White', 'Zoë vs Ferrie']);
  await page.getByRole('link', { name: 'turnhall' }).click();
  await expectText(page.getByRole('region', { name: 'My games' }), 'will wait for you here');
  await expectText(page.getByRole('region', { name: 'In the hall' }), 'will appear here');
});

test('a problem that was saved with its solution opens at its start, and is played against the computer', async () => {
  const { page } = await openFile(Buffer.from('[FEN "W:W27:B14,23"] 1. 27x9 0-1'));
  await page.locator('.record').click();
  await page.getByRole('button', { name: 'Square 27, white man' }).waitFor();
  await page.getByRole('link', { name: 'Play from here' }).click();
  await press(page, 'Start game');
  await expectHeadline(page, 'Your turn');
  await clickPath(page, [27, 18, 9]);
  await expectHeadline(page, 'You win!');
});

test('a file that is not PDN is refused in a sentence', async () => {
  const { page } = await openFile(Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0]), /400/);
  await expectText(page.getByRole('alert'), /PDN|game/);
});
