import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { createParser } from 'eventsource-parser';
import type { Game } from '../../src/api';
import { afterTest } from './cleanup';
import type { Client, Headers } from './client';
import { expectDocumented, expectToFit } from './contract';
import { eventually } from './eventually';

/** Opens a game's stream and collects its events. */
export async function watch(client: Client, game: { id: string }, query = '', headers: Headers = {}) {
  const path = `/v1/games/${game.id}/stream${query}`;
  const request = get(client.url + path, { headers: { ...client.headers, ...headers }, agent: false });
  const close = () => void request.destroy();
  afterTest(close);
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  request.on('error', () => undefined);

  const seen = { text: '', games: [] as Game[], isDeleted: false };
  const parser = createParser({
    onEvent: ({ event, id, data }) => {
      if (event === 'deleted') return void (seen.isDeleted = true);
      const version = JSON.parse(data);
      expectToFit('Game', version);
      expect([event, id]).toEqual(['game', String(version.version)]);
      seen.games.push(version);
    },
  });
  response.setEncoding('utf8').on('error', () => undefined);
  response.on('data', (text: string) => {
    seen.text += text;
    parser.feed(text);
  });
  /** Resolves with whether the server ended the stream properly. */
  const ended = new Promise<boolean>((resolve) => response.on('close', () => resolve(response.complete)));

  const status = response.statusCode!;
  const body = status >= 400 ? await ended.then(() => JSON.parse(seen.text)) : undefined;
  expectDocumented('GET', path, { status, type: response.headers['content-type']?.split(';')[0] ?? '', body });
  const versions = () => seen.games.map(({ version }) => version);
  const reach = (version: number) => eventually(() => expect(versions()).toContain(version));
  return Object.assign(seen, { status, body, headers: response.headers, ended, close, versions, reach });
}
