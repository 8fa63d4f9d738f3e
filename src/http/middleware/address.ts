import type { Request } from 'express';

const WITH_PORT = /^(?:([\d.]+)|\[(.+)\]):\d+$/;

/** The client's address. Some proxies forward it with its port, which differs for each connection. */
export function addressOf({ ip = '' }: Request): string {
  const match = WITH_PORT.exec(ip);
  return match ? (match[1] ?? match[2]) : ip;
}
