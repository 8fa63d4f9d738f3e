// Imports 10,000 games of 50 plies into the real `turnhall serve` while another client keeps asking it for a game; then
// kills a server half way through the same import and sends the file again. Build first. CPU and memory need Linux.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { applyMove, endOf, legalMoves } from '../dist/engine/checkers/moves.js';
import { checkers } from '../dist/engine/checkers/rules.js';
import { seededRandom } from '../dist/engine/random.js';

const GAMES = 10_000;
const PLIES = 50;
const MAIN = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'turnhall-bench-'));
const children = [];

/** Captures go by their ends where no other move has the same. Undefined if the game ends early. */
function randomMoves(random) {
  let { placement } = checkers.start({}, 2);
  const words = [];
  while (words.length < PLIES) {
    const legal = legalMoves(placement, true);
    if (legal.length === 0) return undefined;
    const move = legal[random(legal.length)];
    const endsOf = ({ path, captured }) => [path[0], endOf(path)].join(captured.length > 0 ? 'x' : '-');
    const isUnique = legal.every((other) => other === move || endsOf(other) !== endsOf(move));
    words.push(isUnique ? endsOf(move) : move.path.join('x'));
    placement = applyMove(placement, move);
  }
  return words.map((word, ply) => (ply % 2 === 0 ? `${ply / 2 + 1}.${word}` : word)).join(' ');
}

function makeFile() {
  const random = seededRandom(1);
  const records = [];
  while (records.length < GAMES) {
    const moves = randomMoves(random);
    if (moves) records.push(`[Round "${records.length + 1}"]\n[Black "Ada"]\n[White "Bob"]\n${moves} 1-1\n`);
  }
  return Buffer.from(records.join('\n'));
}

async function serve(name) {
  const args = [MAIN, 'serve', '--port', '0', '--db', join(folder, name), '--log-level', 'error'];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  children.push(child);
  const exited = once(child, 'exit');
  const [printed] = await once(child.stdout, 'data');
  const [url] = /http:\/\/[\d.:]+/.exec(printed);
  const ask = async (path, init) => {
    const answer = await fetch(url + path, init);
    if (!answer.ok) throw new Error(`${path} answered ${answer.status}: ${await answer.text()}`);
    return answer.json();
  };
  const send = (body) => ask('/v1/imports', { method: 'POST', body, headers: { 'Idempotency-Key': 'bench' } });
  return { pid: child.pid, ask, send, kill: () => (child.kill('SIGKILL'), exited) };
}

function usageOf({ pid }) {
  if (!existsSync(`/proc/${pid}/stat`)) return { cpuSeconds: NaN, megabytes: NaN, peakMegabytes: NaN };
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 13).map(Number);
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  const size = (name) => Number(new RegExp(`${name}:\\s*(\\d+)`).exec(status)[1]) / 1024;
  return { cpuSeconds: (user + system) / 100, megabytes: size('VmRSS'), peakMegabytes: size('VmHWM') };
}

async function roundsIn({ ask }) {
  const rounds = [];
  for (let cursor = ''; cursor !== null;) {
    const page = await ask(`/v1/games?limit=100${cursor && `&cursor=${cursor}`}`);
    rounds.push(...page.games.map(({ metadata }) => metadata.Round));
    cursor = page.nextCursor;
  }
  return rounds;
}

async function measureImport(file) {
  const server = await serve('timed.db');
  const { id } = await server.ask('/v1/games', { method: 'POST', body: '{"type":"checkers"}' });
  await server.ask(`/v1/games/${id}`);
  const before = usageOf(server);
  const start = performance.now();
  let seconds;
  const importing = server.send(file).finally(() => (seconds = (performance.now() - start) / 1000));
  const waits = [];
  while (seconds === undefined) {
    const askedAt = performance.now();
    await server.ask(`/v1/games/${id}`);
    waits.push(performance.now() - askedAt);
    await sleep(10);
  }
  const { imported, rejected } = await importing;
  const after = usageOf(server);
  await server.kill();

  waits.sort((a, b) => a - b);
  const wait = (share) => `${waits[Math.floor(share * (waits.length - 1))].toFixed(0)} ms`;
  console.log(`Imported ${imported.length} games and rejected ${rejected.length} in ${seconds.toFixed(1)} s`);
  console.log(`Server CPU time ${(after.cpuSeconds - before.cpuSeconds).toFixed(1)} s`);
  console.log(`Added memory, at its peak, ${(after.peakMegabytes - before.megabytes).toFixed(0)} MB`);
  console.log(`${waits.length} other requests: median ${wait(0.5)}, 99th percentile ${wait(0.99)}, longest ${wait(1)}`);
  return imported.length === GAMES;
}

async function measureResumption(file) {
  const first = await serve('killed.db');
  const cutShort = first.send(file).catch(() => undefined);
  const newestRound = async ({ ask }) => Number((await ask('/v1/games?limit=1')).games[0]?.metadata.Round ?? 0);
  const giveUpAt = Date.now() + 120_000;
  while ((await newestRound(first)) < GAMES / 2 && Date.now() < giveUpAt) await sleep(20);
  await Promise.all([first.kill(), cutShort]);

  const second = await serve('killed.db');
  const kept = await newestRound(second);
  await second.send(file);
  const rounds = await roundsIn(second);
  const different = new Set(rounds).size;
  console.log(`Killed after ${kept} games and sent again: ${rounds.length} games, ${different} of them different`);
  return rounds.length === GAMES && different === GAMES;
}

try {
  const file = makeFile();
  console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
  console.log(`${GAMES} games of ${PLIES} plies, ${(file.length / 2 ** 20).toFixed(2)} MB`);
  const outcomes = [await measureImport(file), await measureResumption(file)];
  if (outcomes.includes(false)) process.exitCode = 1;
} finally {
  for (const child of children) child.kill('SIGKILL');
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
