import { decideTimeout } from '../model/decisions/seating';
import type { Decision } from '../model/events';
import { advance } from '../model/fold';
import { isOverdue, type Game } from '../model/game';
import { KeyedQueue } from './keyed-queue';
import type { Change, GameLog } from './log';
import { Refusal } from '../model/refusal';
import type { GameStore, IdempotencyKey } from '../ports/store';

/** What a write would store, and the game that it would answer with. */
export interface Plan {
  readonly changes: readonly Change[];
  readonly answer: Game;
}

export interface Written {
  readonly game: Game;
  /** The write made this game. */
  readonly isNew: boolean;
  /** It was made before, under the same idempotency key. */
  readonly isReplay: boolean;
}

export interface Command {
  /** Shape that depends on the game. It is checked before the key is. */
  readonly checkShape?: (game: Game) => void;
  /** Throws a Refusal, or plans. It runs again if somebody else writes first. */
  readonly plan: (game: Game, now: number) => Plan | Promise<Plan>;
}

/** With no decision, the game is answered as it is. */
export function planOf(before: Game, decision: Decision | null, at: number): Plan {
  if (!decision) return { changes: [], answer: before };
  const after = advance(before, { at, ...decision });
  return { changes: [{ before, after }], answer: after };
}

/** The steps that every write shares: wait in line, read, replay a known key, decide, store. */
export class Writer {
  private readonly queue = new KeyedQueue();

  constructor(
    private readonly log: GameLog,
    private readonly store: GameStore,
    readonly now: () => number,
  ) {}

  async create(retry: IdempotencyKey | undefined, make: () => Game): Promise<Written> {
    for (;;) {
      const written = (retry && (await this.replay(retry))) ?? (await this.carryOut(planOfNew(make()), retry));
      if (written) return written;
    }
  }

  write(id: string, retry: IdempotencyKey | undefined, command: Command): Promise<Written> {
    return this.inLine(id, async (game, now) => {
      command.checkShape?.(game);
      // The key is read after the game: if another process's write is in the game, its key is seen too.
      return (retry && (await this.replay(retry))) ?? this.carryOut(await command.plan(game, now), retry);
    });
  }

  async remove(id: string, check: (game: Game) => void): Promise<void> {
    await this.inLine(id, async (game) => {
      check(game);
      return (await this.log.remove(game)) ? game : undefined;
    });
  }

  /** The game, with any missed deadline recorded. */
  settle(id: string): Promise<Game> {
    return this.inLine(id, (game) => Promise.resolve(game));
  }

  /** An attempt answers undefined when it lost a race, and is then made again on the newer game. */
  private inLine<Value>(id: string, attempt: (game: Game, now: number) => Promise<Value | undefined>): Promise<Value> {
    return this.queue.run(id, async () => {
      for (;;) {
        const game = await this.log.get(id);
        const now = this.now();
        if (isOverdue(game, now)) {
          await this.log.commit(planOf(game, decideTimeout(game), now).changes);
          continue;
        }
        const value = await attempt(game, now);
        if (value !== undefined) return value;
      }
    });
  }

  private async carryOut({ changes, answer }: Plan, retry: IdempotencyKey | undefined): Promise<Written | undefined> {
    const isNew = changes.some(({ before }) => before === null);
    const receipt = retry && { ...retry, gameId: answer.id, version: answer.version, at: this.now(), isNew };
    const isStored = (changes.length === 0 && !receipt) || (await this.log.commit(changes, receipt));
    return isStored ? { game: answer, isNew, isReplay: false } : undefined;
  }

  private async replay({ key, fingerprint }: IdempotencyKey): Promise<Written | undefined> {
    const receipt = await this.store.receipt(key);
    if (!receipt) return undefined;
    if (receipt.fingerprint !== fingerprint) throw keyReused();
    return { game: await this.log.getVersion(receipt.gameId, receipt.version), isNew: receipt.isNew, isReplay: true };
  }
}

const planOfNew = (game: Game): Plan => ({ changes: [{ before: null, after: game }], answer: game });

export const keyReused = (): Refusal =>
  new Refusal(
    'idempotency-key-reused',
    'This Idempotency-Key was used with another body. Give each request its own key.',
  );
