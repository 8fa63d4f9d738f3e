// Twelve programs that answer at once play a tournament on its own server. TURNHALL_BENCH_GAMES is each pair's games.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { quantile, round } from '../server/figures.mjs';
import { scratchFile, startTurnhall } from '../server/processes.mjs';

const ENTRANTS = 12;
const GAMES_OF_PAIR = process.env.TURNHALL_BENCH_GAMES ?? '20';

const pathOf = (file) => fileURLToPath(new URL(file, import.meta.url));

/** The server stamps each move with the time by which it runs the clock, so the gaps between stamps are the charges. */
async function chargesOf(url, { id, opening }) {
  const { moves } = await (await fetch(`${url}/v1/games/${id}/moves`)).json();
  const times = moves.slice(opening.split(' ').length - 1).map(({ at }) => Date.parse(at));
  return times.slice(1).map((time, index) => time - times[index]);
}

export async function tournament() {
  const db = scratchFile();
  // A version manager's wrapper, and the search for packages that -S skips, each take longer than a game.
  const python = String(execFileSync('python3', ['-c', 'import sys; print(sys.executable)'])).trim();
  const entrants = Array.from({ length: ENTRANTS }, (_, n) => `bot${n + 1}="${python}" -S "${pathOf('instant.py')}"`);
  const words = ['tournament', 'connect-four', ...entrants, '--games', GAMES_OF_PAIR, '--db', db, '--json'];
  const startedAt = performance.now();
  const output = execFileSync(process.execPath, [pathOf('../../dist/cli/main.js'), ...words], { stdio: 'pipe' });
  const seconds = (performance.now() - startedAt) / 1000;
  const { games, standings } = JSON.parse(output);

  const server = await startTurnhall(db);
  const charges = [];
  for (const game of games) charges.push(...(await chargesOf(server.url, game)));
  await server.stop();

  console.table([
    {
      games: games.length,
      'moves saved': charges.length,
      forfeits: standings.reduce((sum, { forfeits }) => sum + forfeits, 0),
      'games a second': round(games.length / seconds, 1),
      'ms charged a move, median': quantile(charges, 0.5),
      p99: quantile(charges, 0.99),
      most: quantile(charges, 1),
    },
  ]);
}
