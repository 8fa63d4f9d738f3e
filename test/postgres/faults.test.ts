import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../src/engine/random';
import { clientOf, launch, runCommand } from '../support/command';
import { eventually } from '../support/eventually';
import { OPERATOR_TOKEN } from '../support/server';
import { startLoad } from './load';
import { freePort, startCluster, startDatabaseProxy, startNginx } from './support';

const FAULTS = Number(process.env.TURNHALL_FAULTS ?? 10);
const MOVES_BETWEEN_FAULTS = 40;

jest.setTimeout((2 + FAULTS) * 60_000);

test(`two servers behind nginx lose, double and skip nothing in ${FAULTS} faults`, async () => {
  const cluster = await startCluster();
  const proxy = await startDatabaseProxy(cluster.url);
  const ports = [await freePort(), await freePort()];
  const started: Awaited<ReturnType<typeof clientOf>>[] = [];
  async function startHost(port: number) {
    const settings = { port, db: proxy.url, trustProxy: 1, rateLimit: 0, operatorToken: OPERATOR_TOKEN };
    const host = await clientOf(launch(process.execPath, [join(__dirname, 'host.mjs'), JSON.stringify(settings)]));
    started.push(host);
    return host;
  }
  const hosts = await Promise.all(ports.map(startHost));
  const load = startLoad(await startNginx(ports));
  const { seen } = load;

  const killHost = (n: number) => async () => {
    await hosts[n].kill();
    hosts[n] = await startHost(ports[n]);
  };
  const faults = [
    killHost(0),
    () => proxy.cutAtCommit(),
    () => cluster.crash().then(cluster.start),
    killHost(1),
    () => proxy.cutAtCommit(),
  ];
  const random = seededRandom(7);
  async function makeTrouble() {
    for (let count = 0; count < FAULTS; count++) {
      const { moves } = seen;
      await eventually(() => expect(seen.moves).toBeGreaterThan(moves + MOVES_BETWEEN_FAULTS));
      await sleep(random(200));
      await faults[count % faults.length]();
    }
    await load.stop();
    const made = [...seen.tables.map(({ answered }) => answered[0].id), ...seen.botGames, ...seen.timedGames];
    await eventually(() => expect(made.filter((id) => seen.feed.get(id)?.status !== 'finished')).toEqual([]));
    expect(seen.feed.size).toBe(made.length);
  }
  await Promise.race([makeTrouble(), load.failure]);

  for (const { answered, watched } of seen.tables) {
    const last = answered.at(-1)!;
    expect(watched).toEqual(answered);
    expect(seen.feed.get(last.id)?.version).toBe(last.version);
    const { moves } = (await hosts[0].get(`/v1/games/${last.id}/moves`)).body;
    expect(moves).toEqual(answered.slice(1, last.ply + 1).map(({ lastMove }) => lastMove));
  }
  expect(new Set(seen.timedGames.map((id) => seen.feed.get(id)?.result?.reason))).toEqual(new Set(['timeout']));

  const searches = started.flatMap((host) => {
    const turns = host.output.stdout.match(/(?<=^searched )\S+/gm) ?? [];
    // A server that is killed takes its last searches with it, at most one for each game. Only those may be repeated.
    const lastOfGames = new Map(turns.map((turn) => [parseInt(turn) >> 1, turn]));
    const lost = new Set(hosts.includes(host) ? [] : lastOfGames.values());
    return turns.map((turn) => ({ turn, mayBeLost: lost.delete(turn) }));
  });
  const completed = searches.filter(({ mayBeLost }) => !mayBeLost).map(({ turn }) => turn);
  const repeated = completed.filter((turn, index) => completed.indexOf(turn) < index);
  const lines = started.flatMap(({ output }) => output.stdout.split('\n'));
  expect(lines.filter((line) => repeated.includes(line.split(' ')[1]))).toEqual([]);
  const turns = new Set(searches.map(({ turn }) => turn)).size;
  expect(turns).toBe(seen.botGames.reduce((sum, id) => sum + seen.feed.get(id)!.ply, 0));

  expect(await runCommand(['check', '--db', cluster.url])).toMatchObject({ status: 0 });
  process.stderr.write(
    `${FAULTS} faults, ${seen.feed.size} games, ${seen.moves} answered moves, ${turns} bot turns, ` +
      `${searches.length - turns} of them searched again after their server was killed\n`,
  );
});
