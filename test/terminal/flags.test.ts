import { readdirSync } from 'node:fs';
import { version } from '../../package.json';
import { tempFolder } from '../support/cleanup';
import { runCommand } from '../support/command';

test.each(['', 'play classic', 'import', 'export'])('turnhall %s has --help and --version', async (command) => {
  const words = command.match(/\S+/g) ?? [];
  const [help, shown] = await Promise.all(['--help', '--version'].map((flag) => runCommand([...words, flag])));
  expect(help).toMatchObject({ status: 0, stdout: expect.stringContaining(`Usage: turnhall ${words[0] ?? ''}`) });
  expect(shown).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
});

test.each([
  ['play chess', 'Allowed choices are classic'],
  ['play --bot genius', 'easy, medium, hard, expert'],
  ['play --invite', '--invite needs --server'],
  ['play classic --join abc', 'The classic game has no --join'],
  ['play --invite --bot easy', 'cannot be used with'],
  ['play --resume ../x', 'only letters and digits'],
  ['play --server localhost', 'such as http://localhost:3000'],
  ['import a.pdn --db a.db --server http://127.0.0.1:1', 'not both'],
])('turnhall %s is refused before it touches anything', async (command, cause) => {
  const cwd = tempFolder();
  const ran = await runCommand(command.split(' '), { cwd, env: { XDG_CONFIG_HOME: cwd } });
  expect(ran).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(cause) });
  expect(readdirSync(cwd)).toEqual([]);
});
