import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { tempDatabase, tempFolder } from '../support/cleanup';
import { runCommand } from '../support/command';
import { startApi } from '../support/server';
import { launchPlay, play, sitDown } from './console';
import { boards, columnPrompt, FIRST_WINS, lettersBoard, lines, resumeIdIn } from './dialogue';

test.each([
  [FIRST_WINS, 'Congratulations, A wins!'],
  ['676352563513445344436141267136571227775122', 'Congratulations, B wins!'],
  ['231634161247672231544674712724167556333555', 'Sorry, Stalemate.'],
])('%s ends in "%s", with no other game offered', async (columns, verdict) => {
  const { type, ended } = sitDown(await startApi(), { mode: 'classic' });
  type(...columns, 'y');
  expect(await ended).toEqual({ stdout: boards(lettersBoard, columns, verdict), stderr: '' });
});

test('any other line is refused, and the prompt comes again without the board', async () => {
  const bad = ['1', '0', '8', '', 'x', '2 3', '2.0', '-2', '\x1b[2J', `2${' '.repeat(300)}x`, '2'.repeat(70_000)];
  bad.push('help', 'quit', 'undo', 'resign', 'draw', 'hint');
  const { error, stdout } = await play({ mode: 'classic' }, `${lines(...'111111', ...bad)} 2 \r\n3`);
  expect(stdout).toBe(
    boards(lettersBoard, '111111') +
      lines('Invalid or full column', columnPrompt('A')).repeat(bad.length) +
      lettersBoard('1111112') +
      lettersBoard('11111123'),
  );
  expect(error).toBeUndefined();
});

test('at the end of input it says how to resume, and resuming goes on from there', async () => {
  const cwd = tempFolder();
  const left = await runCommand(['play', 'classic'], { cwd, input: lines(1, 2), env: { TURNHALL_DB: undefined } });
  const id = resumeIdIn(left.stderr);
  expect(left).toEqual({
    status: 0,
    stdout:
      lines('1234567', ...Array(6).fill('OOOOOOO'), '', "Player A's turn. Select a column.") +
      lines('1234567', ...Array(5).fill('OOOOOOO'), 'AOOOOOO', '', "Player B's turn. Select a column.") +
      lines('1234567', ...Array(5).fill('OOOOOOO'), 'ABOOOOO', '', "Player A's turn. Select a column."),
    stderr: `The game is saved. To resume it, run: turnhall play classic --resume ${id}\n`,
  });

  const resumed = launchPlay(['classic', '--resume', id, '--db', join(cwd, 'turnhall.db')]);
  // The input stays open: the program must end by itself.
  resumed.type(...'12121', 'y');
  const stdout = boards(lettersBoard, FIRST_WINS, 'Congratulations, A wins!', 2);
  expect(await resumed.ended).toEqual({ status: 0, stdout, stderr: '' });
});

test('Ctrl-C says how to resume, naming the database of TURNHALL_DB', async () => {
  const env = { XDG_CONFIG_HOME: tempFolder(), TURNHALL_DB: join(tempFolder(), 'my games.db') };
  const player = launchPlay(['classic'], env);
  player.type(4);
  await player.sees(lettersBoard('4'));
  const { status, stdout, stderr } = await player.kill('SIGINT');
  expect([status, stdout]).toEqual([130, boards(lettersBoard, '4')]);
  expect(stderr).toBe(
    `The game is saved. To resume it, run: turnhall play classic --db '${env.TURNHALL_DB}' --resume ${resumeIdIn(stderr)}\n`,
  );
  expect(existsSync(env.TURNHALL_DB)).toBe(true);
});

test('a bot answers each move by itself', async () => {
  const { stdout, stderr } = await play({ mode: 'classic', bot: 'easy' }, lines(4, 4));
  const [first, second] = [...stderr.matchAll(/^B played (\d)\.$/gm)].map(([, column]) => column);
  expect(stdout).toBe(boards(lettersBoard, `4${first}4${second}`));
});

test('it stops without a stack trace when nobody reads its output', async () => {
  const { child, type, ended } = launchPlay(['classic', '--db', tempDatabase()]);
  child.stdout.destroy();
  type(1);
  expect(await ended).toMatchObject({ status: 141, stderr: expect.stringMatching(/^The game is saved\..*\n$/) });
});
