import { resolve } from 'node:path';
import { Command } from 'commander';
import { destination, pino, type Logger } from 'pino';
import { startServer } from '../server';
import { serverOptions, type ServerSettings } from '../settings';

const MAX_UNWRITTEN_LOG_BYTES = 4 * 2 ** 20;

/** Neither a slow reader of the log nor a full disk under it may stop the games. */
function openLog(level: string): Logger {
  const stream = destination({ dest: process.stdout.fd, sync: false, maxLength: MAX_UNWRITTEN_LOG_BYTES });
  stream.on('error', () => undefined);
  return pino({ level, base: undefined }, stream);
}

async function serve(settings: ServerSettings & { logLevel: string }): Promise<void> {
  const server = await startServer(settings, { logger: openLog(settings.logLevel) });
  const stopAsked = new Promise((stop) => process.on('SIGINT', stop).on('SIGTERM', stop));
  console.log(
    `turnhall is at ${server.url}\nIts docs are at ${server.url}/docs\nGames are saved in ${resolve(settings.db)}`,
  );
  await stopAsked;
  await server.close();
}

export const serveCommand = (): Command =>
  serverOptions()
    .reduce((command, option) => command.addOption(option), new Command('serve'))
    .description('run the server')
    // Whatever stops the server is one line, with any suggestion in it.
    .configureOutput({ outputError: (text, write) => write(text.replace(/\n(?!$)/g, ' ')) })
    .action(serve);
