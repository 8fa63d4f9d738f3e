import { LRUCache } from 'lru-cache';
import { Refusal } from '../../model/refusal';

const MAX_REMEMBERED = 10_000;
/** An id is a key, so a log has only its start. */
const LOGGED_ID_LENGTH = 8;

/** What is stored about one game cannot be read. Only that game fails. */
export class DamagedGame extends Refusal {
  constructor(
    readonly id: string,
    readonly reason: string,
  ) {
    super(
      'internal-error',
      'What is stored about this game is damaged. It can be deleted; "turnhall check" says more.',
    );
  }
}

/** Reports each damaged game once. */
export class DamageLog {
  private readonly known = new LRUCache<string, DamagedGame>({ max: MAX_REMEMBERED });

  constructor(private readonly report: (error: unknown) => void) {}

  /** Throws if the game has been found damaged before. */
  check(id: string): void {
    const damage = this.known.get(id);
    if (damage) throw damage;
  }

  add(error: unknown): void {
    if (!(error instanceof DamagedGame) || this.known.has(error.id)) return;
    this.known.set(error.id, error);
    this.report(new Error(`Game ${error.id.slice(0, LOGGED_ID_LENGTH)} is damaged. ${error.reason}`));
  }

  /** A `catch` handler that throws the error on. */
  readonly note = (error: unknown): never => {
    this.add(error);
    throw error;
  };
}

/** A `catch` handler for work on many games, which goes on without one that is damaged or has just been deleted. */
export function skipLost(error: unknown): undefined {
  if (error instanceof DamagedGame || (error instanceof Refusal && error.code === 'game-not-found')) return undefined;
  throw error;
}
