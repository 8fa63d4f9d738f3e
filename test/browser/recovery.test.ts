import { tempDatabase } from '../support/cleanup';
import { runCommand, serve } from '../support/command';
import { eventually } from '../support/eventually';
import { visit } from './chromium';
import { column, dropChips, expectHeadline, expectMoves, expectText, press, startGame, visitTable } from './steps';

const LOST = /net::ERR_/;

test('a game survives a reload and a restart, and a move made meanwhile is played once', async () => {
  const first = await serve();
  const page = await visit(first.url, { expectedFailures: LOST });
  const game = await startGame(page, 'Connect Four', 'One screen');
  await dropChips(page, [1, 2]);
  await page.reload();
  await expectMoves(page, ['1', '2']);
  await dropChips(page, [1], 2);

  await first.kill();
  await expectText(page.locator('.status'), /Reconnecting.*The server cannot be reached\./);
  // The move is held until the server is back, so that a slow start cannot use up its attempts.
  const restarted = serve(first.db, '--port', first.port);
  await page.route('**/moves', (route) => restarted.then(() => route.abort()), { times: 1 });
  await column(page, 2).click();
  const second = await restarted;
  await expectText(page.locator('.connection'), 'Live');
  await expectMoves(page, [...'1212']);

  await dropChips(page, [1, 2, 1], 4);
  await expectHeadline(page, 'A wins');
  expect((await second.read(game)).ply).toBe(7);
});

test('a write whose answer is lost is sent again with the same key, and happens once', async () => {
  const api = await serve();
  const { page, game } = await visitTable(api, { type: 'connect-four' }, { expectedFailures: LOST });
  const sent: object[] = [];
  await page.route('**/moves', async (route) => {
    const request = route.request();
    const response = await route.fetch();
    sent.push({ key: request.headers()['idempotency-key'], body: request.postDataJSON(), status: response.status() });
    await (sent.length === 1 ? route.abort() : route.fulfill({ response }));
  });
  await column(page, 4).click();
  await eventually(() => expect(sent).toHaveLength(2));
  expect(sent[0]).toEqual({ key: expect.any(String), body: { column: 4, expectedVersion: 1 }, status: 200 });
  expect(sent[1]).toEqual(sent[0]);
  await dropChips(page, [5], 1);
  expect((await api.read(game)).ply).toBe(2);
});

test('a stream that is answered with an error is opened again, and what was missed is caught up', async () => {
  const api = await serve();
  const { page, game } = await visitTable(api, { type: 'connect-four', moves: '44' }, { expectedFailures: /502/ });
  await page.route('**/stream*', (route) => route.fulfill({ status: 502 }));
  await page.reload();
  await expectText(page.locator('.connection'), 'Reconnecting');
  await api.act(game, 'takeback');
  await api.act(game, 'moves', { column: 1 });
  await api.act(game, 'moves', { column: 2 });
  await page.unrouteAll();
  await expectText(page.locator('.connection'), 'Live');
  await expectMoves(page, [...'412']);
});

test('a token that the server no longer knows is replaced without a word', async () => {
  const api = await serve();
  const page = await visit(api.url, { expectedFailures: /401/ });
  const myGames = page.getByRole('region', { name: 'My games' });
  await expectText(myGames, 'will wait for you here');
  const token = await page.evaluate<string>('localStorage.getItem("turnhall.token")');
  expect((await api.withToken(token).post('/v1/players/me/token')).status).toBe(200);
  await page.reload();
  await expectText(myGames, 'will wait for you here');
  await startGame(page, 'Connect Four', 'One screen');
  await dropChips(page, [4]);
});

test('seats outlive a visit to the server on another database', async () => {
  const first = await serve();
  const page = await visit(first.url, { expectedFailures: /401|net::ERR_/ });
  const game = await startGame(page, 'Connect Four', 'One screen');
  await page.goto('about:blank');
  await first.kill();

  const empty = await serve(tempDatabase(), '--port', first.port);
  await page.goto(first.url);
  await expectText(page.getByRole('region', { name: 'My games' }), 'will wait for you here');
  await empty.kill();

  await serve(first.db, '--port', first.port);
  await page.goto(`${first.url}/#/games/${game.id}`);
  await dropChips(page, [4]);
});

test('after a restore from a backup, the page shows the game that the server has', async () => {
  const first = await serve();
  // The page makes its player with its first move, so the backup does not know its token.
  const expectedFailures = /401|net::ERR_/;
  const { page } = await visitTable(first, { type: 'connect-four', moves: '1' }, { expectedFailures });
  const copy = tempDatabase();
  await runCommand(['backup', copy, '--db', first.db]);
  await dropChips(page, [2, 3], 1);
  await first.kill();

  const reloaded = page.waitForEvent('load');
  await serve(copy, '--port', first.port);
  await reloaded;
  await expectMoves(page, ['1']);
  await dropChips(page, [7], 1);
});

test('hidden tabs keep up without holding the connections that a visible one needs', async () => {
  const api = await serve();
  const { page, game } = await visitTable(api, { type: 'connect-four' });
  const tabs = [];
  for (let count = 0; count < 6; count++) {
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    await expectHeadline(tab, 'A’s turn');
    // A headless browser hides no tab by itself.
    await tab.evaluate(`Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))`);
    tabs.push(tab);
  }
  await dropChips(page, [4]);
  expect((await api.read(game)).ply).toBe(1);
  for (const tab of tabs) await eventually(async () => expect(await tab.title()).toMatch('B’s turn'));
});

test('a refusal, an unknown address and a lost server each get a sentence', async () => {
  const api = await serve();
  const page = await visit(`${api.url}/#/games/nothing`, { expectedFailures: /40[04]|net::ERR_/ });
  await expectText(page.getByRole('main'), 'There is no such game.');
  await page.goto(`${api.url}/#/elsewhere`);
  await expectText(page.getByRole('main'), 'There is no page at this address.');

  await page.goto(`${api.url}/#/new/checkers`);
  await page.getByText('More options').click();
  await page.getByLabel('Starting position').fill('B:W40:B1');
  await press(page, 'Start game');
  await expectText(page.getByRole('alert'), '40');

  await api.kill();
  await page.getByRole('link', { name: 'turnhall' }).click();
  await expectText(page.getByRole('region', { name: 'In the hall' }), 'The server cannot be reached.');
  await page.goto(`${api.url}/#/games/anything`);
  await expectText(page.getByRole('main'), 'The game will appear as soon as it can.');
});
