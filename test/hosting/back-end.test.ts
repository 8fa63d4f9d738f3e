import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { clientOf, launch } from '../support/command';
import { eventually } from '../support/eventually';
import { OPERATOR_TOKEN, startHosted } from '../support/server';

const ROOT = join(__dirname, '../..');
const [, program] = /^```js\n(.*?)^```/ms.exec(readFileSync(join(ROOT, 'docs/hosting.md'), 'utf8'));

test('the back end in the docs has its own users, and tells them of challenges, turns and results', async () => {
  const { api } = await startHosted({ operatorOnly: ['players', 'games'] });
  const env = { TURNHALL_URL: api.url, TURNHALL_OPERATOR_TOKEN: OPERATOR_TOKEN, PORT: '0' };
  const site = await clientOf(launch(process.execPath, ['--input-type=module', '-e', program], { cwd: ROOT, env }));
  const send = async (user: string, path: string) => {
    const answer = await fetch(site.url + path, { method: 'POST', headers: { 'X-User': user } });
    return { ...(await answer.json()), httpStatus: answer.status };
  };
  const expectNotice = (text: string) => eventually(() => expect(site.output.stdout.endsWith(`${text}\n`)).toBe(true));

  expect(await send('bob', '/')).toMatchObject({ games: [] });
  const { id } = await send('ann', '/challenge?opponent=bob');
  await expectNotice(`To bob: ann challenges you in ${id}.`);
  expect(await send('eve', `/accept?game=${id}`)).toMatchObject({ httpStatus: 409, code: 'seat-taken' });
  await send('bob', `/accept?game=${id}`);
  for (const [ply, column] of [...'1212121'].entries()) {
    const user = ply % 2 ? 'bob' : 'ann';
    await expectNotice(`To ${user}: It is your turn in ${id}.`);
    expect(await send(user, `/move?game=${id}&move=${column}`)).toMatchObject({ httpStatus: 200, ply: ply + 1 });
  }
  await expectNotice('To ann: Congratulations, ann wins!\nTo bob: Congratulations, ann wins!');

  await send('ann', `/decline?game=${(await send('bob', '/challenge?opponent=ann')).id}`);
  await expectNotice('To ann: The game was aborted.');
  expect(site.output.stderr).toBe('');
});
