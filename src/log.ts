import { destination, pino, type Logger } from 'pino';
import { Refusal } from './games/model/refusal';

const MAX_UNREAD_BYTES = 4 * 2 ** 20;
const COUNTING_MS = 60_000;
const MAX_COUNTED_FAULTS = 1000;

let output: ReturnType<typeof destination> | undefined;

/** Neither a reader that has stopped nor a full disk may hold up the games, so lines are dropped instead. */
function openOutput(): ReturnType<typeof destination> {
  const opened = destination({ sync: false, maxLength: MAX_UNREAD_BYTES }).on('error', () => undefined);
  // At exit, pino would try for ever to write what is left.
  process.prependOnceListener('exit', () => opened.destroy());
  return opened;
}

/** Logs to standard output. */
export const openLog = (level: string): Logger =>
  level === 'silent'
    ? pino({ level }, { write: () => undefined })
    : pino({ level, base: null }, (output ??= openOutput()));

/** Logs a fault when it first happens. Its repeats are counted, and the count is logged once a minute. */
export class FaultLog {
  private readonly repeats = new Map<string, { count: number; readonly log: (fields: object) => void }>();
  private readonly timer = setInterval(() => this.logRepeats(), COUNTING_MS).unref();

  constructor(private readonly logger: Logger) {}

  readonly report = (error: unknown): void => {
    if (!(error instanceof Refusal)) this.logOnce('error', 'internal error', String(error), { err: error });
    else if (error.cause) this.logOnce('warn', error.message, (error.cause as Error).message);
  };

  close(): void {
    clearInterval(this.timer);
    this.logRepeats();
  }

  private logOnce(level: 'warn' | 'error', message: string, cause: string, details: object = {}): void {
    const key = `${message} ${cause}`;
    const known = this.repeats.get(key);
    if (known) return void known.count++;
    const log = (fields: object): void => this.logger[level]({ cause, ...fields }, message);
    if (this.repeats.size < MAX_COUNTED_FAULTS) this.repeats.set(key, { count: 0, log });
    log(details);
  }

  private logRepeats(): void {
    for (const [key, fault] of this.repeats) {
      if (fault.count === 0) this.repeats.delete(key);
      else fault.log({ repeats: fault.count });
      fault.count = 0;
    }
  }
}
