import { setImmediate as nextTurn } from 'node:timers/promises';
import { gameTypes } from '../../engine/registry';
import type { GameTypeId } from '../../engine/rules';
import { isArchived, isOverdue, seatToMove, statusOf, type Game, type GameStatus } from '../model/game';
import type { ChangeNotifier } from './notifier';
import type { GameLog } from './log';
import { invalidField, Refusal } from '../model/refusal';
import type { GameStore, ListQuery } from '../ports/store';
import { memberIdsOf } from './summary';
import type { Writer } from './writer';

const TYPES = Object.values(gameTypes).map(({ type }) => type);
const STATUSES: readonly GameStatus[] = ['waiting', 'playing', 'finished'];
const DEFAULT_LIMIT = 20;
const PLIES_PER_TURN = 1000;

export interface PageRequest {
  readonly member?: ListQuery['member'];
  readonly type?: GameTypeId;
  readonly status?: GameStatus;
  readonly archived?: boolean;
  readonly cursor?: string;
  readonly limit?: number;
}

export interface GamePage {
  readonly games: readonly Game[];
  readonly nextCursor: string | null;
}

function parseCursor(cursor: string | undefined): number | undefined {
  if (cursor === undefined) return undefined;
  if (/^\d{1,15}$/.test(cursor)) return Number(cursor);
  throw invalidField('cursor', 'Must be the nextCursor of the page before. Leave it out for the first page.');
}

/** Reads games: as they are, as they change, and in lists. */
export class Reader {
  constructor(
    private readonly log: GameLog,
    private readonly store: GameStore,
    private readonly writer: Writer,
    private readonly notifier: ChangeNotifier,
  ) {
    log.onChange((id, game) => {
      notifier.send(id);
      if (game) for (const playerId of memberIdsOf(game)) notifier.send(playerId);
    });
  }

  async get(id: string): Promise<Game> {
    const game = await this.log.get(id);
    if (!isOverdue(game, this.writer.now())) return game;
    return this.writer.settle(id).catch((error: unknown) => {
      // Reads go on while the database takes no writes.
      if (error instanceof Refusal && error.code === 'unavailable') return game;
      throw error;
    });
  }

  /** The game as soon as it passes the test, or as it is when the signal aborts. */
  waitFor(id: string, test: (game: Game) => boolean, signal: AbortSignal): Promise<Game> {
    return this.notifier.until(id, signal, () => this.get(id), test);
  }

  /** Each version after `seen`, none skipped, up to the one that finishes the game. Null says that it was deleted. */
  async *follow(id: string, seen: number, signal: AbortSignal): AsyncGenerator<Game | null> {
    let last: Game | undefined;
    for await (const latest of this.notifier.reads(id, signal, () => this.log.find(id))) {
      if (!latest) {
        yield null;
        return;
      }
      const hasGap = latest.version > (last?.version ?? seen) + 1;
      for await (const game of hasGap ? this.log.versions(id, last, latest.version) : [latest]) {
        if (game.version > Math.max(seen, last?.version ?? 0)) yield game;
        if (game.result || signal.aborted) return;
        last = game;
      }
    }
  }

  async list({ member, type, status, archived, cursor, limit = DEFAULT_LIMIT }: PageRequest): Promise<GamePage> {
    const filter = { member, types: type ? [type] : TYPES, statuses: status ? [status] : STATUSES, archived };
    const rows = await this.store.list({ ...filter, before: parseCursor(cursor), limit: limit + 1 });
    const games: Game[] = [];
    let plies = 0;
    for (const { id } of rows.slice(0, limit)) {
      const game = await this.log.find(id);
      // It may have changed since it was found.
      if (!game || (status && statusOf(game) !== status) || (archived && !isArchived(game))) continue;
      if (member?.toMove && seatToMove(game)?.playerId !== member.playerId) continue;
      games.push(game);
      plies += game.position.ply;
      if (plies > PLIES_PER_TURN) plies = await nextTurn(0);
    }
    return { games, nextCursor: rows.length > limit ? String(rows[limit - 1].serial) : null };
  }

  /** A player's page as soon as it is not empty, or as it is when the signal aborts. */
  waitForList(playerId: string, request: PageRequest, signal: AbortSignal): Promise<GamePage> {
    return this.notifier.until(
      playerId,
      signal,
      () => this.list(request),
      ({ games }) => games.length > 0,
    );
  }

  ping(): Promise<void> {
    return this.store.ping();
  }
}
