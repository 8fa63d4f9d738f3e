import type { Logger } from 'pino';
import type { GameServices } from '../games/services';
import type { Players } from '../players/players';
import type { OpenRequests } from './open-requests';

export interface AppSettings {
  /** It listens on a loopback address and trusts no proxy. */
  readonly isLocal: boolean;
  readonly corsOrigins: readonly string[];
  /** Requests a minute for each client address; 0 is off. */
  readonly rateLimit: number;
  readonly trustProxy: number;
}

/** What one app works with. Nothing is global, so several apps can run side by side. */
export interface Services {
  readonly games: GameServices;
  readonly players: Players;
  readonly openRequests: OpenRequests;
  readonly settings: AppSettings;
  readonly logger: Logger;
}
