import type { GameTypeId } from '../../engine/rules';
import type { GameEvent } from '../model/events';
import type { GameStatus } from '../model/game';

/** What lists and the sweep need to find a game without reading its log. */
export interface Summary {
  readonly type: GameTypeId;
  readonly listed: boolean;
  readonly status: GameStatus;
  readonly archived: boolean;
  /** The players who made it, sit in it or are invited to it. */
  readonly memberIds: readonly string[];
  readonly turnPlayerId: string | null;
  readonly deadline: number | null;
  /** When a bot is to move: whom it keeps waiting. */
  readonly botKeeps: 'person' | 'bots' | null;
}

export interface Append {
  readonly id: string;
  /** The version that this event makes. The game must be at the one before it, or not exist if this is 1. */
  readonly version: number;
  readonly event: GameEvent;
  readonly summary: Summary;
  /** Lets a store skip what has not changed. */
  readonly previousSummary: Summary | null;
}

export interface IdempotencyKey {
  /** An idempotency key, together with its scope. */
  readonly key: string;
  /** Tells the request that first used the key from any other. */
  readonly fingerprint: string;
}

/** How a write with an idempotency key turned out. */
export interface IdempotencyRecord extends IdempotencyKey {
  readonly gameId: string;
  readonly version: number;
  readonly at: number;
  /** Whether it made the game. */
  readonly isNew: boolean;
}

export interface ListQuery {
  /** Without it, the listed games. */
  readonly member?: { readonly playerId: string; readonly toMove: boolean };
  readonly types: readonly GameTypeId[];
  readonly statuses: readonly GameStatus[];
  /** Undefined gives both kinds. */
  readonly archived?: boolean;
  /** Only games whose serial is below this. */
  readonly before?: number;
  readonly limit: number;
}

/**
 * The port to wherever games are kept. Other processes may write there too. A write is durable when it resolves; it
 * rejects with an `unavailable` Refusal, having stored nothing, when the store is full or locked.
 */
export interface GameStore {
  /** Stores everything; or nothing, and answers false, if a game has moved on or the receipt's key is taken. */
  readonly append: (appends: readonly Append[], receipt?: IdempotencyRecord) => Promise<boolean>;
  /** False if the game is not at that version. */
  readonly remove: (id: string, version: number) => Promise<boolean>;
  readonly versionOf: (id: string) => Promise<number | undefined>;
  /** Versions `first` to `last`, in order. */
  readonly events: (id: string, first: number, last: number) => Promise<GameEvent[]>;
  /** Newest first. Serials rise in the order that games were made. */
  readonly list: (query: ListQuery) => Promise<{ id: string; serial: number }[]>;
  readonly overdue: (now: number, limit: number) => Promise<string[]>;
  /** Those that keep a person waiting come first. */
  readonly awaitingBots: (limit: number) => Promise<string[]>;
  readonly receipt: (key: string) => Promise<IdempotencyRecord | undefined>;
  readonly pruneReceipts: (before: number, limit: number) => Promise<void>;
  /** Whether another process may have written since the last call. */
  readonly changedElsewhere: () => Promise<boolean>;
  /** Rejects unless the store can be read. */
  readonly ping: () => Promise<void>;
}
