import { checkCommandLine } from '../../src/apps/bot/checks';
import { inShell } from '../../src/apps/bot/processes';
import { Program } from '../../src/apps/bot/program';
import { afterTest } from '../support/cleanup';
import { eventually } from '../support/eventually';

function start(line: string) {
  const program = new Program(inShell(line));
  afterTest(() => program.end());
  return program;
}

test.each([
  ['a Windows line end', `read a; printf ' 4\\r\\n'; read a`],
  ['a line in two writes', `read a; printf 4; sleep 0.05; echo; read a`],
  ['a last line with no end', `read a; printf 4`],
  ['an answer just before a crash', `read a; echo 4; exit 1`],
])('%s is a move', async (_, line) => {
  expect(await start(line).ask('{}')).toBe('4');
});

test.each([
  ['exit 0', 'exited with status 0'],
  ['sleep 600 & exit 3', 'crashed with status 3'],
  ['kill -s KILL $$', 'crashed with SIGKILL'],
  ['exec >&-; sleep 600', 'closed its output'],
  ['cat /dev/zero', 'wrote a line of over 1000 characters'],
])('%s: %s', async (line, message) => {
  const program = start(line);
  // On a busy machine, the output of a program that is ending may close well before its status is known.
  if (message.includes(' with ')) await program.exited;
  await expect(program.ask('{}')).rejects.toThrow(message);
});

test('a flood of lines is left unread, and only the end of standard error is kept', async () => {
  const program = start(`yes 4 & head -c 20000000 /dev/zero >&2; printf '\\nthe end\\n' >&2; wait`);
  await eventually(() => expect(program.lastError).toBe('the end'));
  expect(program.errors).toHaveLength(64 * 1024);
  expect(program['unread'].length).toBeLessThan(200_000);
  expect(await program.ask('{}')).toBe('4');
});

test('a program may finish its work when its input ends', async () => {
  const program = start('cat; echo saved >&2');
  await program.ask('{}');
  program.endInput();
  await program.exited;
  await program.end();
  expect(program.lastError).toBe('saved');
});

test.each([
  ['./no-such-program', /ann cannot start: .*not found/],
  ['/dev/null', /ann cannot start: .*Permission denied/],
  ['python3 "ann.py', /ann cannot start: .*(quoted|matching)/],
])('%s cannot start', async (line, message) => {
  await expect(checkCommandLine(line, 'ann')).rejects.toThrow(message);
});

test('a program that starts and fails is left to lose its games', async () => {
  await expect(checkCommandLine('exit 2', 'ann')).resolves.toBeUndefined();
});
