import { Refusal } from '../../games/model/refusal';

/** By its code, since `instanceof SqliteError` fails where a module is loaded twice. */
export const codeOf = (error: unknown): string =>
  typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : '';

export const isLocked = (error: unknown): boolean => /^SQLITE_(BUSY|LOCKED|PROTOCOL)/.test(codeOf(error));

export const isUnwritable = (error: unknown): boolean => /^SQLITE_(FULL|IOERR|READONLY|CANTOPEN)/.test(codeOf(error));

/** Trouble that may pass becomes `unavailable`; anything else stays a fault. */
export function translate(error: unknown): unknown {
  if (!isLocked(error) && !isUnwritable(error)) return error;
  const trouble = isLocked(error) ? 'is locked by another program' : 'cannot be written; its disk may be full';
  return new Refusal('unavailable', `The database ${trouble}. Nothing was changed. Try again shortly.`, {}, error);
}

/** Runs a query for an asynchronous port. */
export function read<Value>(query: () => Value): Promise<Value> {
  return new Promise((resolve) => {
    try {
      resolve(query());
    } catch (error) {
      throw translate(error);
    }
  });
}
