import { startServer, type ServerParts } from '../../src/server';
import type { ServerSettings } from '../../src/settings';
import { afterTest, tempDatabase } from './cleanup';
import { Client } from './client';

/** A server in this process, on a real port and a real file, until the test ends. */
export async function startApi(settings: ServerSettings = {}, parts?: ServerParts) {
  const db = settings.db ?? tempDatabase();
  const server = await startServer({ port: 0, ...settings, db }, parts);
  afterTest(server.close);
  return Object.assign(new Client(server.url), { db, close: server.close });
}

/** A clock that moves only when it is told to. */
export function manualClock(time = Date.UTC(2030, 0, 1)) {
  return { now: () => time, advance: (seconds: number) => void (time += 1000 * seconds) };
}
