import type {
  Game,
  GameEntry,
  GameStatus,
  GameTypeEntry,
  GameTypeList,
  ImportReport,
  MoveRequest,
  NewGame,
  Page,
  PlayerWithToken,
  RollRequest,
  TextStyle,
} from '../../api';
import type { Connection } from './connection';

/** Shorter than the time that a connection gives a call. */
const POLL_SECONDS = 20;
/** An import may have to wait behind others. */
const IMPORT_TIMEOUT_MS = 300_000;

const pathOf = (id: string): string => `/v1/games/${encodeURIComponent(id)}`;

/** The routes that the console uses. Without a player, its games are shared tables. */
export class Api {
  constructor(
    private readonly connection: Connection,
    readonly player?: PlayerWithToken,
  ) {}

  async gameTypes(): Promise<readonly GameTypeEntry[]> {
    return (await this.get<GameTypeList>('/v1/game-types')).gameTypes;
  }

  /** The player's games, or else the listed ones, newest first, less untouched imports. */
  async *games(status: GameStatus): AsyncGenerator<GameEntry> {
    const query = new URLSearchParams({ status, archived: 'false', limit: '100' });
    for (;;) {
      const page = await this.get<Page>(`/v1${this.player ? '/players/me' : ''}/games?${query.toString()}`);
      yield* page.games;
      if (!page.nextCursor) return;
      query.set('cursor', page.nextCursor);
    }
  }

  create(newGame: NewGame): Promise<Game> {
    return this.post('/v1/games', newGame);
  }

  game(id: string): Promise<Game> {
    return this.get(pathOf(id));
  }

  /** Waits for as long as it takes. */
  async gameAfter({ id, version }: Game, signal?: AbortSignal): Promise<Game> {
    for (;;) {
      const game = await this.get<Game>(`${pathOf(id)}?afterVersion=${version}&wait=${POLL_SECONDS}`, signal);
      if (game.version !== version) return game;
    }
  }

  board(id: string, style: TextStyle, ply: number): Promise<string> {
    return this.connection.text({ path: `${pathOf(id)}/board?format=text&style=${style}&ply=${ply}` });
  }

  move({ id, version }: Game, notation: string): Promise<Game> {
    return this.post(`${pathOf(id)}/moves`, { notation, expectedVersion: version } satisfies MoveRequest);
  }

  roll({ id, version }: Game, value?: number): Promise<Game> {
    return this.post(`${pathOf(id)}/rolls`, { value, expectedVersion: version } satisfies RollRequest);
  }

  join(id: string, name: string | undefined): Promise<Game> {
    return this.post(`${pathOf(id)}/join`, { name });
  }

  rematch(id: string): Promise<Game> {
    return this.post(`${pathOf(id)}/rematch`, {});
  }

  importPdn(body: Buffer, key: string): Promise<ImportReport> {
    const token = this.player?.token;
    return this.connection.json({ path: '/v1/imports', body, key, token, timeoutMs: IMPORT_TIMEOUT_MS });
  }

  exportPdn(id: string): Promise<string> {
    return this.connection.text({ path: `${pathOf(id)}/pdn` });
  }

  private get<Value>(path: string, signal?: AbortSignal): Promise<Value> {
    return this.connection.json({ path, signal, token: this.player?.token });
  }

  private post(path: string, body: object): Promise<Game> {
    return this.connection.json({ path, body, token: this.player?.token });
  }
}
