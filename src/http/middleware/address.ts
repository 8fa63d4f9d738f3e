import type { Request } from 'express';
import { ipKeyGenerator } from 'express-rate-limit';

const WITH_PORT = /^(?:([\d.]+)|\[(.+)\]):\d+$/;

/** The client's address. Some proxies forward it with its port, which differs for each connection. */
export function addressOf({ ip = '' }: Request): string {
  const match = WITH_PORT.exec(ip);
  return match ? (match[1] ?? match[2]) : ip;
}

/** What the limits for each address count by: an IPv6 client has a whole prefix of addresses. */
export const networkOf = (request: Request): string => ipKeyGenerator(addressOf(request));
