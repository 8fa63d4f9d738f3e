import { randomInt } from 'node:crypto';
import type { AddressInfo } from 'node:net';
import { pino, type Logger } from 'pino';
import { startGameServices } from './games/services';
import type { Search } from './games/ports/search';
import { createApp } from './http/app';
import { listen } from './http/listener';
import { logFault } from './http/middleware/problems';
import { WAIT_LIMITS, OpenRequests, type WaitLimits } from './http/open-requests';
import { Players } from './players/players';
import { SearchPool } from './search/pool';
import { codeOf } from './storage/sqlite/errors';
import { openStorage, type Storage } from './storage';
import type { ServerSettings } from './cli/settings';
import { UserError } from './cli/user-error';

const PUBLIC_RATE_LIMIT = 6000;
/** After a stop is asked for: when searches and imports are cut short, and when connections are dropped. */
const ABORT_WORK_MS = 3000;
const DROP_CONNECTIONS_MS = 4000;

export interface RunningServer {
  readonly url: string;
  /** Lets requests in flight finish, then frees everything. */
  readonly close: () => Promise<void>;
}

/** Parts that a caller may supply in place of the usual ones. */
export interface ServerParts {
  /** Default: no log. */
  readonly logger?: Logger;
  readonly now?: () => number;
  readonly search?: Search;
  readonly waitLimits?: WaitLimits;
}

function explainListenFailure({ host, port }: ServerSettings, error: unknown): UserError {
  const reasons: Record<string, string> = {
    EADDRINUSE: `Port ${port} is already in use. Stop what uses it, or choose another with --port.`,
    EACCES: `This user may not listen on port ${port}. Choose one above 1023 with --port.`,
  };
  return new UserError(reasons[codeOf(error)] ?? `Cannot listen on ${host}. Give --host an address of this machine.`);
}

function urlOf({ address, family, port }: AddressInfo): string {
  if (address === '0.0.0.0' || address === '::') return `http://localhost:${port}`;
  return `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`;
}

/** The one place where the parts are put together. */
export async function startServer(settings: ServerSettings, parts: ServerParts = {}): Promise<RunningServer> {
  const listener = await listen(settings.port, settings.host).catch((error: unknown) => {
    throw explainListenFailure(settings, error);
  });
  let storage: Storage;
  try {
    storage = await openStorage(settings.db);
  } catch (error) {
    await listener.drain();
    throw error;
  }

  const { corsOrigin: corsOrigins = [], trustProxy = 0 } = settings;
  const isLocal = trustProxy === 0 && /^((::ffff:)?127\.|::1$)/.test(listener.address.address);
  const rateLimit = settings.rateLimit ?? (isLocal ? 0 : PUBLIC_RATE_LIMIT);
  const pool = new SearchPool();
  const { logger = pino({ enabled: false }), now = Date.now, search = pool } = parts;
  // All the clients of a local server have one address.
  const openRequests = new OpenRequests(
    parts.waitLimits ?? (isLocal ? { ...WAIT_LIMITS, perAddress: Infinity } : WAIT_LIMITS),
  );
  const games = await startGameServices({
    store: storage.games,
    search,
    now,
    random: (bound) => randomInt(bound),
    roster: storage.players,
    report: (error) => logFault(logger, error),
  });
  const players = new Players(storage.players);
  listener.serve(
    createApp({ games, players, openRequests, logger, settings: { isLocal, corsOrigins, rateLimit, trustProxy } }),
  );

  const close = async (): Promise<void> => {
    const timers = [
      setTimeout(() => openRequests.abortWork(), ABORT_WORK_MS),
      setTimeout(listener.dropConnections, DROP_CONNECTIONS_MS),
    ];
    openRequests.releaseWatchers();
    await Promise.all([listener.drain(), games.close()]);
    timers.forEach(clearTimeout);
    await pool.close();
    await storage.close();
  };
  return { url: urlOf(listener.address), close };
}
