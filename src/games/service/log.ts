import { setImmediate as nextTurn } from 'node:timers/promises';
import { GameCache } from './cache';
import { fold } from '../model/fold';
import type { Game } from '../model/game';
import { Refusal } from '../model/refusal';
import type { GameStore, IdempotencyRecord } from '../ports/store';
import { summarize } from './summary';

const EVENTS_PER_TURN = 250;

export interface Change {
  /** Null when the game is new. */
  readonly before: Game | null;
  readonly after: Game;
}

/** `game` is null when it has been deleted. */
export type Listener = (id: string, game: Game | null) => void;

const gameNotFound = (): Refusal =>
  new Refusal('game-not-found', 'There is no game with this id. Check the id: the game may have been deleted.');

/** Games as the folds of their stored events. Nothing is cached or announced before it is on disk. */
export class GameLog {
  private readonly listeners: Listener[] = [];
  private readonly cache = new GameCache();

  constructor(private readonly store: GameStore) {}

  onChange(listener: Listener): void {
    this.listeners.push(listener);
  }

  /** The latest version. The store is always asked, because another process may have written. */
  async find(id: string): Promise<Game | undefined> {
    const version = await this.store.versionOf(id);
    if (version === undefined) return undefined;
    const cached = this.cache.get(id);
    if (cached && cached.version >= version) return cached;
    const game = await this.foldTo(id, cached, version);
    if (game) this.cache.keep(game);
    return game;
  }

  async get(id: string): Promise<Game> {
    const game = await this.find(id);
    if (!game) throw gameNotFound();
    return game;
  }

  async getVersion(id: string, version: number): Promise<Game> {
    const latest = await this.get(id);
    const game = latest.version === version ? latest : await this.foldTo(id, undefined, version);
    if (!game) throw gameNotFound();
    return game;
  }

  /** Each version after `from`, up to `last`. It ends early if the game is deleted meanwhile. */
  async *versions(id: string, from: Game | undefined, last: number): AsyncGenerator<Game> {
    let game = from;
    for (let first = (from?.version ?? 0) + 1; first <= last; first += EVENTS_PER_TURN) {
      const events = await this.store.events(id, first, Math.min(last, first + EVENTS_PER_TURN - 1));
      for (const event of events) yield (game = fold(id, game, event));
      if (events.length === EVENTS_PER_TURN) await nextTurn();
    }
  }

  /** False if somebody else wrote first; the caller then reads and decides again. */
  async commit(changes: readonly Change[], receipt?: IdempotencyRecord): Promise<boolean> {
    const appends = changes.map(({ before, after }) => ({
      id: after.id,
      version: after.version,
      event: after.lastEvent,
      summary: summarize(after),
      previousSummary: before && summarize(before),
    }));
    if (!(await this.store.append(appends, receipt))) return false;
    for (const { after } of changes) {
      this.cache.keep(after);
      for (const listener of this.listeners) listener(after.id, after);
    }
    return true;
  }

  async remove({ id, version }: Game): Promise<boolean> {
    if (!(await this.store.remove(id, version))) return false;
    this.cache.delete(id);
    for (const listener of this.listeners) listener(id, null);
    return true;
  }

  /** Frees the memory of games that nobody is using. */
  forgetIdle(): void {
    this.cache.forgetIdle();
  }

  private async foldTo(id: string, from: Game | undefined, version: number): Promise<Game | undefined> {
    for await (const game of this.versions(id, from, version)) if (game.version === version) return game;
    return undefined;
  }
}
