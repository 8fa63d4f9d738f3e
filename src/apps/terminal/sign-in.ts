import { appendFileSync, chmodSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Player, PlayerWithToken } from '../../api';
import type { Connection } from './connection';
import { causeOf, ClientError, refusalOf, Refused } from './errors';

/** A file for each server, so that no server is shown another's token. */
function tokenFileOf(url: string): string {
  const folder = process.env.XDG_CONFIG_HOME || process.env.APPDATA || join(homedir(), '.config');
  return join(folder, 'turnhall', `${encodeURIComponent(url)}.tokens`);
}

function readTokens(file: string): string[] {
  try {
    return existsSync(file) ? (readFileSync(file, 'utf8').match(/[!-~]+/g) ?? []) : [];
  } catch (error) {
    throw new ClientError(`Cannot read your token from ${file}: ${causeOf(error)}`);
  }
}

/** A token that the server no longer knows is kept: the server may come back with its old database. */
function addToken(file: string, token: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    if (existsSync(file)) chmodSync(file, 0o600);
    appendFileSync(file, `${token}\n`, { mode: 0o600 });
  } catch (error) {
    throw new ClientError(`Cannot keep your token in ${file}: ${causeOf(error)}`);
  }
}

async function findPlayer(connection: Connection, file: string): Promise<PlayerWithToken | undefined> {
  for (const token of readTokens(file)) {
    const me = await connection.json<Player>({ path: '/v1/players/me', token }).catch(refusalOf('invalid-token'));
    if (!(me instanceof Refused)) return { ...me, token };
  }
  return undefined;
}

/** The user's player on this server. The first visit makes one. */
export async function signIn(connection: Connection): Promise<PlayerWithToken> {
  const file = tokenFileOf(connection.url);
  const known = await findPlayer(connection, file);
  if (known) return known;
  const made = await connection.json<PlayerWithToken>({ path: '/v1/players', body: {} });
  addToken(file, made.token);
  // If two commands start at once, both must settle on the token that later ones will find.
  return (await findPlayer(connection, file)) ?? made;
}
