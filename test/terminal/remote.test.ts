import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '../../src/client';
import { bodyOf } from '../support/client';
import { runCommand } from '../support/command';
import { startApi } from '../support/server';
import { launchPlay, newUser, sitDown } from './console';
import {
  AGAIN,
  boards,
  columnPrompt,
  FIRST_WINS,
  gridBoardOf,
  lettersBoard,
  lines,
  MENU,
  resumeIdIn,
} from './dialogue';
import { startProxy } from '../support/proxy';

const WAITING = lines('Waiting for players.');

const newPlayer = (api: { url: string }) => new Client({ url: api.url }).createPlayer();

async function invitationOf(host: Pick<ReturnType<typeof sitDown>, 'type' | 'sees' | 'output'>) {
  host.type(1, 'Ada');
  await host.sees(WAITING);
  return /--join (\w+)/.exec(host.output.stdout)![1];
}

async function invite(api: { url: string }) {
  const player = await newPlayer(api);
  const host = sitDown(api, { player, invite: true });
  return { host, player, id: await invitationOf(host) };
}

test('two consoles play by --invite and --join, then a rematch', async () => {
  const { url } = await startApi();
  const host = launchPlay(['--server', url, '--invite']);
  const id = await invitationOf(host);
  const guest = launchPlay(['--server', url, '--join', id]);
  guest.type('Bob');
  await host.sees(columnPrompt('Ada'));
  guest.type(2, 2, 2);
  host.type(1, 1, 1, 1);

  const game = boards(gridBoardOf('Ada', 'Bob'), FIRST_WINS, 'Congratulations, Ada wins!') + AGAIN;
  await Promise.all([host.sees(AGAIN), guest.sees(AGAIN)]);
  const invitation = lines(
    `Your opponent can open ${url}/#/games/${id}`,
    `or run: turnhall play --server ${url} --join ${id}`,
  );
  expect(host.output.stdout).toBe(MENU + lines('Name of player 1?') + invitation + WAITING + game);
  expect(guest.output.stdout).toBe(lines('Name of player 2?') + game);
  expect(host.output.stderr).toBe(lines('Bob joined the game.') + lines('Bob played 2.').repeat(3));

  host.type('y');
  guest.type('y', 7);
  await host.sees(gridBoardOf('Bob', 'Ada')('7'));
});

test('an offer and a resignation reach a player who is thinking', async () => {
  const api = await startApi();
  const { host, id } = await invite(api);
  const bob = await api.newPlayer('Bob');
  bodyOf(await bob.act({ id }, 'join'));
  await host.sees(columnPrompt('Ada'));
  bodyOf(await bob.act({ id }, 'draw'));
  await host.sees('Bob offers a draw. Playing on declines it.\n', 'stderr');
  bodyOf(await bob.act({ id }, 'resign'));
  await host.sees(gridBoardOf('Ada', 'Bob')('', 'Congratulations, Ada wins!') + AGAIN);
  expect(await host.finish()).toEqual({
    stdout: expect.any(String),
    stderr: expect.stringMatching(/Bob resigned\.\n$/),
  });
});

test('the end of input ends a wait for another person', async () => {
  const { host, id } = await invite(await startApi());
  expect(await host.finish()).toEqual({
    stdout: expect.any(String),
    stderr: expect.stringContaining(`--resume ${id}`),
  });
});

test('a player who joins a timed game is told of its clock', async () => {
  const api = await startApi();
  const ada = await api.newPlayer('Ada');
  const { id } = await ada.create({ type: 'checkers', players: [{}, { open: true }], turnSeconds: 600 });
  const guest = sitDown(api, { player: await newPlayer(api), join: id });
  guest.type('Bob');
  await guest.sees('a turn that takes over 600 seconds loses it.', 'stderr');
});

test('a server that comes back on another database ends the game, with no advice to resume it', async () => {
  const api = await startApi();
  const player = sitDown(api, { mode: 'classic', player: await newPlayer(api) });
  await player.sees(lettersBoard(''));
  await api.close();
  await startApi({ port: Number(new URL(api.url).port) });
  expect(await player.ended).toMatchObject({
    stderr: '',
    error: expect.stringMatching(/^The server no longer knows you/),
  });
});

test("joining a full game gives the server's reason, and joining one's own explains itself", async () => {
  const api = await startApi();
  const { id, player } = await invite(api);
  await sitDown(api, { player, join: id }).sees('You already sit in this game.', 'stderr');
  bodyOf(await (await api.newPlayer()).act({ id }, 'join'));
  const late = await launchPlay(['--server', api.url, '--join', id]).finish();
  expect(late).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(/^error: Every seat is taken.*\n$/) });
});

test("the token is the user's alone, finds their games again, and outlives one that the server forgot", async () => {
  const api = await startApi();
  const env = { ...newUser(), TURNHALL_DB: 'unused.db' };
  const run = (input: string, ...args: string[]) =>
    runCommand(['play', 'classic', '--server', `${api.url}/`, ...args], { env, input });
  const { stderr } = await run(lines(4));
  expect(stderr).toContain(`turnhall play classic --server ${api.url} --resume `);

  const folder = join(env.XDG_CONFIG_HOME, 'turnhall');
  const file = join(folder, readdirSync(folder)[0]);
  expect([folder, file].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
  const token = readFileSync(file, 'utf8').trim();
  expect(bodyOf(await api.withToken(token).get('/v1/players/me/games')).games).toMatchObject([
    { id: resumeIdIn(stderr) },
  ]);
  expect((await run(lines(1), '--resume')).stdout).toContain(lettersBoard('4'));

  writeFileSync(file, 'forgotten\n');
  expect((await run('')).status).toBe(0);
  expect(readFileSync(file, 'utf8')).toMatch(/^forgotten\n\S+\n$/);
});

test('a write whose answer is lost is sent again with the same key, and counts once', async () => {
  const api = await startApi();
  const keys: unknown[] = [];
  const url = await startProxy(api.url, ({ method, url, headers }) => {
    if (method !== 'POST' || !url!.startsWith('/v1/games')) return false;
    return keys.push(headers['idempotency-key']) % 2 === 1;
  });
  const { stdout, stderr } = await runCommand(['play', 'classic', '--server', url], {
    env: newUser(),
    input: lines(4, 4),
  });
  expect(stdout).toBe(boards(lettersBoard, '44'));
  expect(keys).toEqual([...new Set(keys)].flatMap((key) => [key, key]));
  expect(stderr.match(/Trying again\.\.\.\nConnected again\.\n/g)).toHaveLength(3);
  expect(bodyOf(await api.get('/v1/games')).games).toMatchObject([{ ply: 2 }]);
});

test('a deleted game ends the wait, with no advice to resume it', async () => {
  const api = await startApi();
  const { id } = await api.create({ type: 'connect-four' });
  const player = sitDown(api, { mode: 'classic', resume: id });
  await player.sees(lettersBoard(''));
  await api.send('DELETE', `/v1/games/${id}`);
  expect(await player.ended).toMatchObject({ stderr: '', error: (await api.get(`/v1/games/${id}`)).body.detail });
});
