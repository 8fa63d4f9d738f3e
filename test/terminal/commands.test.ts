import { Client, type NewGame } from '../../src/client';
import { startApi } from '../support/server';
import { play, sitDown } from './console';
import { AGAIN, boards, columnPrompt, gridBoardOf, lines, NAMES, resumeIdIn } from './dialogue';

const draw = gridBoardOf('A', 'B');
const connectFour = (...typed: (string | number)[]) => play({ mode: 'connect-four' }, lines('', '', ...typed));

/** Ada at a console, against Bob through the API. */
async function againstBob(newGame: Partial<NewGame> = {}, rows?: number) {
  const api = await startApi();
  const client = new Client({ url: api.url });
  const player = await client.createPlayer();
  const bob = client.with({ token: (await client.createPlayer({ name: 'Bob' })).token });
  const { id } = await client
    .with({ token: player.token })
    .createGame({ type: 'connect-four', players: [{ name: 'Ada' }, { open: true }], ...newGame });
  await bob.joinGame(id);
  const ada = sitDown(api, { player, resume: id, rows });
  await ada.sees("'s turn.");
  return { ada, bob, id };
}

test('help lists what this game allows, then the prompt comes again', async () => {
  const wordsIn = ({ stdout }: { stdout: string }) => stdout.match(/^[a-z]+(?= {2})/gm);
  const shared = await connectFour(' HELP ');
  expect(wordsIn(shared)).toEqual(['hint', 'undo', 'draw', 'resign', 'quit']);
  expect(shared.stdout.endsWith(lines('the game is saved', columnPrompt('A')))).toBe(true);
  const bot = await play({ mode: 'checkers', bot: 'easy' }, lines('', '', 'help'));
  expect(wordsIn(bot)).toEqual(['hint', 'undo', 'resign', 'quit']);
  expect(bot.stdout).toContain('Type a move, such as 9-13,');
  expect(wordsIn(await play({ mode: 'snakes-and-ladders' }, lines('', '', 'help')))).toEqual([
    'hint',
    'resign',
    'quit',
  ]);
});

test('quit leaves at once, and says how to resume', async () => {
  const { stdout, stderr, error } = await connectFour(4, 'quit', 4);
  expect([stdout, error]).toEqual([NAMES + boards(draw, '4'), undefined]);
  expect(stderr).toBe(`The game is saved. To resume it, run: --resume ${resumeIdIn(stderr)}\n`);
});

test('at one keyboard, undo takes back one move, and draw and resign end the game', async () => {
  const { stdout } = await connectFour('undo', 4, 3, 'undo', 'resign', 'y', 'draw');
  expect(stdout).toBe(
    NAMES +
      draw('') +
      lines('There is no move to take back.', columnPrompt('A')) +
      (draw('4') + draw('43') + draw('4') + draw('4', 'Congratulations, A wins!') + AGAIN) +
      (draw('') + draw('', 'The game is a draw.') + AGAIN),
  );
});

test("against a bot, undo takes back the bot's reply too, and a draw is refused without naming a route", async () => {
  const { stdout } = await play({ mode: 'connect-four', bot: 'easy' }, lines('', '', 4, 'undo', 'draw'));
  expect(stdout.endsWith(draw('') + lines('A bot does not take draws.', columnPrompt('A')))).toBe(true);
});

test.each([
  [{ type: 'connect-four', moves: '121212' }, 'Hint: play 1.'],
  [{ type: 'checkers', options: { fen: 'B:W14,23:B9' } }, 'Hint: play 9x18x27.'],
  [{ type: 'snakes-and-ladders', options: { layout: 'classic' } }, 'Chances of winning: Player1 51%, Player2 49%.'],
] as const)('hint in %j plays nothing', async (newGame, hint) => {
  const api = await startApi();
  const game = await api.create(newGame);
  expect((await play({ resume: game.id }, lines('hint'), api)).stdout).toContain(lines(hint, game.message));
  expect(await api.read(game)).toMatchObject({ version: 1 });
});

test("an opponent's offers can be declined and accepted, on either player's turn", async () => {
  const { ada, bob, id } = await againstBob({ moves: '12' });
  ada.type('accept');
  await ada.sees('There is no offer to answer.');
  await bob.offerTakeback(id);
  await ada.sees(lines('Bob offers a takeback. Playing on declines it.', 'Type accept or decline.'), 'stderr');
  ada.type('accept');
  await ada.sees(gridBoardOf('Ada', 'Bob')('1'));
  const { version } = await bob.offerDraw(id);
  await ada.sees('Bob offers a draw.', 'stderr');
  ada.type('no');
  expect(await bob.getGame(id, { afterVersion: version, wait: 30 })).toMatchObject({ lastEvent: { kind: 'declined' } });
});

test('an offer can be made while waiting, and a stray line at a terminal is not played later', async () => {
  const { ada, bob, id } = await againstBob({ moves: '1' }, 50);
  ada.type(7, 'hint', 'draw');
  await ada.sees('You offer a draw.', 'stderr');
  expect(ada.output.stdout).toMatch(/It is not your turn\.\n.*\nA hint is for your own turn\.\n/);
  await bob.offerDraw(id, { accept: true });
  await ada.sees(gridBoardOf('Ada', 'Bob')('1', 'The game is a draw.'));
  expect(ada.output.stderr).toContain('Bob accepted the offer.');
});
