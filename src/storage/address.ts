import { resolve } from 'node:path';
import { DatabaseError } from './storage';

/** The scheme, the user, and what lies between the password and the query. Only a password may hold a bare `@`. */
const POSTGRES_URL = /^(postgres(?:ql)?:\/\/)(?:([^:/?#]*)(?::[^/?#]*)?@)?([^@?#]*)(?:\?[^@#]*)?$/i;

/** A mistyped URL counts too: taken for a file name, it would be shown with its password. */
export const isUrl = (db: string): boolean => /:\/\/|^postgres(ql)?:|\bpassword\s*=/i.test(db);

/** A database as it may be shown: a file's full path, or a URL without its password and its query. */
export function labelOf(db: string): string {
  if (!isUrl(db)) return resolve(db);
  const [, scheme, user, place] = POSTGRES_URL.exec(db) ?? [];
  // A port that is no number may be the password of a URL that lacks its host.
  if (scheme && /^(\[.*\]|[^:/]*)(:\d+)?(\/|$)/.test(place)) return `${scheme}${user ? `${user}@` : ''}${place}`;
  throw new DatabaseError(
    'A database URL must look like postgres://USER:PASSWORD@HOST:PORT/DATABASE. In a password, write / ? # @ as %2F %3F %23 %40.',
  );
}
