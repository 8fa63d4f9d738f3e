import { request as httpRequest, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { text } from 'node:stream/consumers';

/**
 * `fetch` for text bodies only, on Node's own HTTP client. A program's clock runs while its move is sent, and the web
 * streams of the real `fetch` cost nearly as much as all the rest of a move.
 */
export async function quickFetch(url: string, init: RequestInit): Promise<Response> {
  const request = url.startsWith('https:') ? httpsRequest : httpRequest;
  const options = {
    method: init.method,
    headers: Object.fromEntries(new Headers(init.headers)),
    signal: init.signal ?? undefined,
  };
  const answer = await new Promise<IncomingMessage>((resolve, reject) => {
    request(url, options, resolve).on('error', reject).end(init.body);
  });
  const body = await text(answer);
  const headers = Object.entries(answer.headers).map(([name, value]): [string, string] => [name, String(value)]);
  return Object.assign(new Response(null, { status: answer.statusCode, headers }), {
    text: () => Promise.resolve(body),
  });
}
