import { setTimeout as sleep } from 'node:timers/promises';
import { round } from './figures.mjs';
import { drive } from './load.mjs';
import { startTurnhall } from './processes.mjs';
import { games, newTokenPairs, TYPES } from './scripts.mjs';

const MINUTES = 3;

/** Resident memory when idle, and after each minute of all three games at full speed. */
export async function memory() {
  const server = await startTurnhall();
  await sleep(3000);
  const table = { idle: { MB: round(server.megabytes()) } };
  const tokens = await newTokenPairs(server);
  for (let minute = 1; minute <= MINUTES; minute++) {
    const { rate } = await drive(server, (n) => games(TYPES[n % 3], n % 2 ? tokens[n] : []), { duration: 60 });
    table[`minute ${minute}`] = { MB: round(server.megabytes()), 'moves a second': round(rate) };
  }
  console.table({ ...table, peak: { MB: round(server.peakMegabytes()) } });
  await server.stop();
}
