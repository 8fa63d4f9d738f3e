import type {
  Analysis,
  Board,
  Game,
  GameStatus,
  GameTypeId,
  GameTypeList,
  ImportReport,
  MoveInput,
  MoveList,
  NewGame,
  Offer,
  Page,
} from '../../../api';
import { persist, send, type Call } from './http';
import { sendAsPlayer } from './player';

const LONG_POLL_SECONDS = 40;
const HINT_MS = 1500;
const IMPORT_TIMEOUT_MS = 120_000;

/** `crypto.randomUUID` is missing on pages served over plain HTTP. */
const randomKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** By the content, so that a file that is opened again finds the same games. `crypto.subtle` is missing too. */
function keyOfFile(bytes: ArrayBuffer): string {
  const hash = new Uint8Array(bytes).reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 1);
  return `${bytes.byteLength}:${hash}`;
}

/** Every attempt carries the same key, so the write happens once however often it is sent. */
function write<Answer>(path: string, call: Call, key = randomKey()): Promise<Answer> {
  const headers = { ...call.headers, 'Idempotency-Key': key };
  return persist(() => sendAsPlayer(path, { ...call, method: 'POST', headers }));
}

const post = (path: string, body: object): Promise<Game> =>
  write(path, { body: JSON.stringify(body), headers: { 'Content-Type': 'application/json' } });

/** Acts on the version that the player saw, and on no later one. */
const act = (game: Game, action: string, body: object = {}): Promise<Game> =>
  post(`games/${game.id}/${action}`, { ...body, expectedVersion: game.version });

export const createGame = (newGame: NewGame): Promise<Game> => post('games', newGame);
export const joinGame = ({ id }: Game, name?: string): Promise<Game> => post(`games/${id}/join`, { name });
export const rematchGame = ({ id }: Game): Promise<Game> => post(`games/${id}/rematch`, {});
export const deleteGame = ({ id }: Game): Promise<void> => sendAsPlayer(`games/${id}`, { method: 'DELETE' });
export const resignGame = (game: Game): Promise<Game> => act(game, 'resign');
export const offer = (game: Game, kind: Offer['kind'], accept?: boolean): Promise<Game> => act(game, kind, { accept });

export const play = (game: Game, move: MoveInput): Promise<Game> =>
  act(game, game.type === 'snakes-and-ladders' ? 'rolls' : 'moves', move);

/** The bytes go as they are: the server works out their encoding. */
export const importPdn = (bytes: ArrayBuffer): Promise<ImportReport> =>
  write(
    'imports',
    { body: bytes, headers: { 'Content-Type': 'application/octet-stream' }, timeoutMs: IMPORT_TIMEOUT_MS },
    keyOfFile(bytes),
  );

export const listGameTypes = (signal: AbortSignal): Promise<GameTypeList> => send('game-types', { signal });

export const getGame = (id: string, signal: AbortSignal): Promise<Game> => send(`games/${id}`, { signal });

export const awaitChange = ({ id, version }: Game, signal: AbortSignal): Promise<Game> =>
  send(`games/${id}?afterVersion=${version}&wait=${LONG_POLL_SECONDS}`, {
    signal,
    timeoutMs: 1000 * (LONG_POLL_SECONDS + 10),
  });

export const openStream = ({ id, version }: Game): EventSource =>
  new EventSource(`v1/games/${id}/stream?afterVersion=${version}`);

export const listMoves = ({ id }: Game, signal: AbortSignal): Promise<MoveList> =>
  persist(() => send(`games/${id}/moves`, { signal }));

export const getBoard = ({ id }: Game, ply: number, signal: AbortSignal): Promise<Board> =>
  send(`games/${id}/board?ply=${ply}`, { signal });

export const analyzeGame = ({ id }: Game, ply: number, signal: AbortSignal): Promise<Analysis> =>
  send(`games/${id}/analysis?ply=${ply}&timeMs=${HINT_MS}`, { signal });

export const pdnAddress = ({ id }: Game): string => `v1/games/${id}/pdn`;

export type ListQuery = { type?: GameTypeId; status?: GameStatus; archived?: boolean; limit: number; cursor?: string };

function queryString(query: ListQuery): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
}

export const listGames = (query: ListQuery, signal: AbortSignal): Promise<Page> =>
  send(`games?${queryString(query)}`, { signal });

export const listMyGames = (query: ListQuery, signal: AbortSignal): Promise<Page> =>
  sendAsPlayer(`players/me/games?${queryString(query)}`, { signal });
