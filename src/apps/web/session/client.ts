import { Client } from '../../../client';

let clockSkewMs = 0;

/** Deadlines are in the server's time, and this device's clock may be wrong. */
export const serverNow = (): number => Date.now() + clockSkewMs;

async function fetchAndNoteTime(url: string, init: RequestInit): Promise<Response> {
  const response = await fetch(url, { ...init, cache: 'no-store' });
  const skew = Date.parse(response.headers.get('Date') ?? '') - Date.now();
  // The header has whole seconds, so a small difference means nothing.
  clockSkewMs = Math.abs(skew) > 2000 ? skew : 0;
  return response;
}

/** Has no token. Its address is the page's folder, so it also works under a proxy's path. */
export const client = new Client({
  url: new URL('.', location.href).href,
  fetch: fetchAndNoteTime,
  retryForMs: Infinity,
});
