import { LRUCache } from 'lru-cache';
import type { Game } from '../model/game';

const PLIES_PER_GAME = 4;
const CHARACTERS_PER_PLY = 250;
/** Abandoned games would fill the cache, and a slow game costs little to replay. */
const IDLE_MS = 60_000;

/** A game keeps a position for each ply, about 500 bytes, so its size is counted in plies. */
const cacheOf = (plies: number): LRUCache<string, Game> =>
  new LRUCache({
    maxSize: plies,
    ttl: IDLE_MS,
    updateAgeOnGet: true,
    ttlResolution: 0,
    sizeCalculation: (game) => PLIES_PER_GAME + game.position.ply + Math.floor(game.textLength / CHARACTERS_PER_PLY),
  });

/** The latest known version of recent games. Finished games are kept apart, so that they never push out live ones. */
export class GameCache {
  private readonly live = cacheOf(100_000);
  private readonly finished = cacheOf(5000);

  get(id: string): Game | undefined {
    return this.live.get(id) ?? this.finished.get(id);
  }

  keep(game: Game): void {
    if ((this.get(game.id)?.version ?? 0) >= game.version) return;
    if (game.result) this.live.delete(game.id);
    (game.result ? this.finished : this.live).set(game.id, game);
  }

  delete(id: string): void {
    this.live.delete(id);
    this.finished.delete(id);
  }

  forgetIdle(): void {
    this.live.purgeStale();
    this.finished.purgeStale();
  }
}
