import type { GameOptions } from '../../engine/options';
import type { GameTypeId, Result } from '../../engine/rules';
import type { BotLevel } from '../ports/search';

// Events are stored as JSON, so this file is part of the database format: add to it, but change nothing.

export type OfferKind = 'draw' | 'takeback';

export interface SeatOccupant {
  readonly name: string;
  /** An invited seat is `open`, with a `playerId`. */
  readonly kind: 'human' | 'bot' | 'open';
  /** Null for a bot, at a shared table, and for a seat that anyone may take. */
  readonly playerId: string | null;
  readonly botLevel: BotLevel | null;
}

export interface RecordedMove {
  readonly notation: string;
  readonly comment?: string;
}

export interface Created {
  readonly kind: 'created';
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly type: GameTypeId;
  /** With every default and any random layout settled. */
  readonly options: GameOptions;
  readonly players: readonly SeatOccupant[];
  /** Null for a shared table. */
  readonly makerId: string | null;
  readonly moves: readonly RecordedMove[];
  readonly turnSeconds: number | null;
  readonly listed: boolean;
  readonly metadata: Readonly<Record<string, string>>;
  readonly imported?: true;
  /** What an imported record says before its first move. */
  readonly comment?: string;
  readonly result?: Result;
}

/** What a seat did. */
export type Act =
  | { readonly kind: 'joined'; readonly playerId: string; readonly seats: readonly { seat: number; name: string }[] }
  | { readonly kind: 'moved' | 'rolled'; readonly notation: string }
  | { readonly kind: 'resigned' | 'timed-out' | 'declined' | 'withdrawn' }
  | { readonly kind: 'offered'; readonly offer: OfferKind }
  | { readonly kind: 'accepted'; readonly offer: 'draw' }
  | { readonly kind: 'accepted'; readonly offer: 'takeback'; readonly ply: number }
  | { readonly kind: 'rematched'; readonly rematchId: string };

/** The result is recorded, not worked out again, so that a later fix to the rules cannot rewrite a finished game. */
export type Decision = Act & { readonly seat: number; readonly result?: Result };

export type LaterEvent = Decision & { readonly at: number };

export type GameEvent = Created | LaterEvent;
