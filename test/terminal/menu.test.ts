import { Client } from '../../src/client';
import { tempDatabase } from '../support/cleanup';
import { startApi } from '../support/server';
import { launchPlay, play } from './console';
import { AGAIN, boards, FIRST_WINS, gridBoardOf, lines, MENU, NAMES, resumeIdIn } from './dialogue';

const ROLL = lines('Press R to roll.');

type Server = Awaited<ReturnType<typeof startApi>>;

const boardOf = async (api: Server, id: string, ply: number) =>
  (await api.get(`/v1/games/${id}/board?format=text&ply=${ply}`)).text;

test('the menu comes again after any other choice, and 4 quits', async () => {
  const ran = await play({}, lines('', 0, 5, 'one', '1.0', ' 4 ', 1));
  expect(ran).toEqual({ stdout: MENU.repeat(6), stderr: '' });
});

test('the end of input outside a game leaves nothing to resume', async () => {
  expect(await play({}, lines(1, 'Ada'))).toEqual({ stdout: MENU + NAMES, stderr: '' });
});

test('Connect Four: playing again keeps the names and seats, and no returns to the menu', async () => {
  const draw = gridBoardOf('Åda 李', 'B');
  const ran = await play({}, lines(1, ' Åda 李 ', '', ...FIRST_WINS, 'maybe', 'Y', ...'12121232', 'n', 4));
  const first = boards(draw, FIRST_WINS, 'Congratulations, Åda 李 wins!');
  const second = boards(draw, '12121232', 'Congratulations, B wins!');
  expect(ran).toEqual({ stdout: MENU + NAMES + first + AGAIN + AGAIN + second + AGAIN + MENU, stderr: '' });
});

test('a refused name is asked for again, and the other is kept', async () => {
  const { stdout } = await play({}, lines(1, 'Ada', 'x'.repeat(81), 'Bob'));
  const refusal = 'That name was refused. Must be 1 to 80 characters, not counting spaces at its ends.';
  expect(stdout).toBe(MENU + NAMES + lines(refusal, 'Name of player 2?') + gridBoardOf('Ada', 'Bob')(''));
});

test('Snakes and Ladders rolls on R or r, and on nothing else', async () => {
  const api = await startApi();
  const { stdout, stderr } = await play({}, lines(2, '', 'Bob', 'R', 'roll', 'r'), api);
  const [start, one, two] = await Promise.all([0, 1, 2].map((ply) => boardOf(api, resumeIdIn(stderr), ply)));
  const again = lines("Bob's turn. Roll the dice.");
  expect(stdout).toBe(MENU + NAMES + [start, one, again, two, ''].join(ROLL));
  expect(two).toMatch(/\n\nPlayer1's turn\. Roll the dice\.\n$/);
});

test('Snakes and Ladders is played to its end, and again with the same options', async () => {
  const api = await startApi();
  const ladders = [2, 3, 4, 5, 6, 7].map((from) => ({ from, to: 100 }));
  const { id } = await api.create({ type: 'snakes-and-ladders', options: { ladders } });
  const { stdout } = await play({ resume: id }, lines('r', 'y'), api);
  const [start, end] = [await boardOf(api, id, 0), await boardOf(api, id, 1)];
  expect(stdout).toBe(start + ROLL + end + AGAIN + start + ROLL);
  expect(end).toMatch(/\n\nCongratulations, Player1 wins!\n$/);
});

test('a game with manual dice asks for the face', async () => {
  const api = await startApi();
  const game = await api.create({ type: 'snakes-and-ladders', options: { dice: 'manual' } });
  const { stdout } = await play({ resume: game.id }, lines('r', 7, 3), api);
  expect(stdout.match(/^Type the number that you rolled\.$/gm)).toHaveLength(4);
  expect(await api.read(game)).toMatchObject({ ply: 1, lastMove: { value: 3 } });
});

test("Checkers prints the server's reason for a refusal, and asks again", async () => {
  const api = await startApi();
  const { stdout, stderr } = await play({}, lines(3, '', '', '11-15', '22 18', '9-13', '15x22'), api);
  const twin = await api.create({ type: 'checkers', moves: '11-15 22-18' });
  const { detail } = (await api.act(twin, 'moves', { notation: '9-13' })).body;
  const shown = await Promise.all([0, 1, 2, 3].map((ply) => boardOf(api, resumeIdIn(stderr), ply)));
  shown.splice(3, 0, lines(detail, "Black's turn. Select a move."));
  expect(stdout).toBe(MENU + NAMES + shown.join(''));
  expect(detail).toContain('compulsory');
});

test('--resume without an id offers the unfinished games that this keyboard can play', async () => {
  const api = await startApi();
  const older = await api.create({ type: 'connect-four', moves: '121212', players: [{ name: 'Ada' }, {}] });
  await api.create({ type: 'connect-four', moves: FIRST_WINS });
  await new Client({ url: api.url }).importPdn('[FEN "B:W32:B1"] *');
  await (await api.newPlayer()).create({ type: 'connect-four' });
  const newer = await api.create({ type: 'checkers', moves: '11-15' });
  const offer = lines(
    'Select a game to resume.',
    `1 for Checkers: Black v White, 1 move (${newer.id})`,
    `2 for Connect Four: Ada v B, 6 moves (${older.id})`,
    '3 to start a new game',
  );
  const ending = boards(gridBoardOf('Ada', 'B'), FIRST_WINS, 'Congratulations, Ada wins!', 6);
  const ran = await play({ resume: true }, lines(9, 2, 1, 'no', 4), api);
  expect(ran).toEqual({ stdout: offer + offer + ending + AGAIN + MENU, stderr: '' });
});

test('--resume with nothing to resume says so, and opens the menu', async () => {
  const ran = await play({ resume: true }, lines(4));
  expect(ran).toEqual({ stdout: MENU, stderr: 'There is no unfinished game to resume.\n' });
});

test('--resume refuses an unknown game, a game of others, and Checkers as the classic game', async () => {
  const api = await startApi();
  const others = await (await api.newPlayer()).create({ type: 'connect-four' });
  const checkers = await api.create({ type: 'checkers' });
  const { detail } = (await api.get('/v1/games/nothing')).body;
  const cases = [
    [{ resume: 'nothing' }, detail],
    [{ resume: others.id }, 'You have no seat'],
    [{ mode: 'classic', resume: checkers.id }, 'is not Connect Four'],
  ] as const;
  for (const [args, cause] of cases) {
    expect(await play(args, '', api)).toEqual({ stdout: '', stderr: '', error: expect.stringContaining(cause) });
  }
});

test('turnhall play checkers starts that game, and --bot is named before its name is asked for', async () => {
  const ran = await launchPlay(['checkers', '--bot', 'easy', '--db', tempDatabase()]).finish(
    lines('Ada', '', 'resign', 'n', 4),
  );
  expect(ran.stdout.startsWith(`${NAMES}|   |b 1|`)).toBe(true);
  expect(ran.stdout.endsWith(lines('Congratulations, White wins!') + AGAIN + MENU)).toBe(true);
  expect(ran).toMatchObject({ status: 0, stderr: expect.stringMatching(/^Player 2 is a bot, at the level easy\./) });
});
