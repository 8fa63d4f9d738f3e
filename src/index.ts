// The entry `turnhall`. Its types must not reach the server's own, which would need @types packages.
import { startServer as start } from './server';
import type { RunningServer, ServerSettings } from './settings';

export type { RunningServer, ServerSettings };

/** Starts a server in this process, with the settings and defaults of `turnhall serve`. */
export const startServer = (settings?: ServerSettings): Promise<RunningServer> => start(settings);
