import { pino, type Logger } from 'pino';

const MAX_UNREAD_BYTES = 4 * 2 ** 20;

/**
 * Logs to standard output, the lines of one turn of the event loop in one write. Neither a reader that has stopped nor
 * a full disk may hold up the games, so lines are dropped instead; pino's own destination would wait for ever at exit.
 */
export function openLog(level: string): Logger {
  let lines = '';
  const flush = (): void => {
    if (process.stdout.writableLength < MAX_UNREAD_BYTES) process.stdout.write(lines);
    lines = '';
  };
  const write = (line: string): void => {
    if (lines === '') setImmediate(flush);
    lines += line;
  };
  process.stdout.on('error', () => undefined);
  return pino({ level, base: undefined }, { write });
}
