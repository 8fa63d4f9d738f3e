import type { Logger } from 'pino';
import type { Restriction } from '../api/game';
import type { GameServices } from '../games/services';
import type { Players } from '../players/players';
import type { Metrics } from './metrics';
import type { OpenRequests } from './open-requests';

export interface AppSettings {
  /** It listens on a loopback address and trusts no proxy. */
  readonly isLocal: boolean;
  readonly corsOrigins: readonly string[];
  /** Requests a minute for each client address; 0 is off. */
  readonly rateLimit: number;
  /** Streams and long polls for each client address; 0 is off. */
  readonly maxWatchers: number;
  readonly trustProxy: number;
  readonly operatorToken: string | undefined;
  readonly operatorOnly: readonly Restriction[];
}

/** What one app works with. Nothing is global, so several apps can run side by side. */
export interface Services {
  readonly games: GameServices;
  readonly players: Players;
  readonly openRequests: OpenRequests;
  readonly settings: AppSettings;
  readonly logger: Logger;
  readonly metrics: Metrics;
  /** Logs what is the server's fault. */
  readonly report: (error: unknown) => void;
}
