import { InvalidArgumentError, Option } from 'commander';

export interface ServerSettings {
  readonly port: number;
  readonly host: string;
  readonly db: string;
  readonly corsOrigin?: readonly string[];
  /** Left out, it depends on whether the server is local. */
  readonly rateLimit?: number;
  readonly trustProxy?: number;
}

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];

const wholeNumber =
  (most: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from 0 to ${most}.`);
  };

function notEmpty(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It must not be empty.');
  return text;
}

function origin(text: string): string {
  if (text === '*') return text;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.host && !url.host.includes('*') && /^\/?$/.test(url.pathname)) return `${url.protocol}//${url.host}`;
  throw new InvalidArgumentError('It must be *, or origins such as https://example.com, apart by commas.');
}

/** The flag may be repeated. */
const origins = (text: string, earlier: readonly string[] = []): string[] => [
  ...earlier,
  ...(text.match(/[^\s,]+/g) ?? []).map(origin),
];

function fileName(text: string): string {
  if (text !== ':memory:' && !/[/\\]$/.test(text)) return notEmpty(text);
  throw new InvalidArgumentError('It must name a file, such as turnhall.db: games are always kept on disk.');
}

export const databaseOption = (): Option =>
  new Option('--db <file>', 'the SQLite file that keeps the games')
    .env('TURNHALL_DB')
    .default('turnhall.db')
    .argParser(fileName);

export const serverOptions = (): Option[] => [
  new Option('--port <number>', 'the port to listen on; 0 takes a free one')
    .env('PORT')
    .default(3000)
    .argParser(wholeNumber(65535)),
  new Option('--host <address>', 'the address to listen on')
    .env('TURNHALL_HOST')
    .default('127.0.0.1')
    .argParser(notEmpty),
  databaseOption(),
  new Option('--cors-origin <origins>', 'origins to allow besides localhost, apart by commas, or *')
    .env('TURNHALL_CORS_ORIGIN')
    .argParser(origins),
  new Option(
    '--rate-limit <number>',
    'requests a minute for each address; 0 is off (default: off when local, else 6000)',
  )
    .env('TURNHALL_RATE_LIMIT')
    .argParser(wholeNumber(1_000_000_000)),
  new Option('--trust-proxy <hops>', 'how many proxies stand in front')
    .env('TURNHALL_TRUST_PROXY')
    .default(0)
    .argParser(wholeNumber(100)),
  new Option('--log-level <level>', 'how much to log').env('TURNHALL_LOG_LEVEL').default('info').choices(LOG_LEVELS),
];
