import type { startServer } from '../server';

/** The server takes most of a command's start-up time, so only a command that runs one loads it. */
export const loadAndStartServer: typeof startServer = async (...args) =>
  (await import('../server.js')).startServer(...args);
