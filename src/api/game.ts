import type { GameOptions } from '../engine/options';
import type { GameTypeId, Result } from '../engine/rules';
import type { GameStatus, Offer } from '../games/model/game';
import type { BotLevel } from '../games/ports/search';
import type { Move } from './game-types';

/** @format date-time */
export type Time = string;

export interface MoveStamp {
  readonly ply: number;
  readonly seat: number;
  readonly at: Time;
  /** The mover's comment, or what an imported record says after this move. */
  readonly comment?: string;
}

export interface MoveList {
  /** Rolls too, oldest first, less those taken back. */
  readonly moves: readonly Move[];
}

export interface LastEvent {
  /**
   * One of `created`, `joined`, `moved`, `rolled`, `resigned`, `timed-out`, `offered`, `accepted`, `declined`,
   * `withdrawn`, `rematched`, `rematch-cancelled`, `adjudicated`, `invitation-declined`, `extended` and `renamed`. Expect new ones.
   */
  readonly kind: string;
  /** Who acted. */
  readonly seat: number | null;
}

export interface Seat {
  /** Counts from 1. */
  readonly seat: number;
  readonly name: string;
  /** An invited seat is `open`, with a `playerId`. */
  readonly kind: 'human' | 'bot' | 'open';
  /** Null for a bot, at a shared table, and for a seat that anyone may take. */
  readonly playerId: string | null;
  readonly botLevel: BotLevel | null;
  /** It resigned or ran out of time. */
  readonly left: boolean;
  /** Its clock at the start of the current turn, or when the game ended. Null for a bot, or with no clock. */
  readonly remainingMs: number | null;
}

export interface GameClock {
  /**
   * Each seat's time at the start.
   * @isDouble
   */
  readonly initialSeconds: number;
  /**
   * Added after each of a seat's moves.
   * @isDouble
   */
  readonly incrementSeconds: number;
}

/** The fields that every game type has alike. */
export interface GameBase {
  /** Whoever has it may read the game. */
  readonly id: string;
  /** 1 at creation; it rises by one with each change. */
  readonly version: number;
  readonly status: GameStatus;
  readonly players: readonly Seat[];
  /** The seat to move; null unless the game is being played. */
  readonly turn: number | null;
  /** The prompt or the verdict, ready to show. */
  readonly message: string;
  readonly result: Result | null;
  /** The moves that stand. */
  readonly ply: number;
  /** What made this version. */
  readonly lastEvent: LastEvent;
  readonly offer: Offer | null;
  readonly turnSeconds: number | null;
  readonly clock: GameClock | null;
  /** When the seat to move runs out of time, by `turnSeconds` or by its clock. */
  readonly deadline: Time | null;
  readonly rematchId: string | null;
  readonly listed: boolean;
  /** Such as a tournament's name. */
  readonly group: string | null;
  /** It has no takebacks, and no analysis until it is over. */
  readonly competitive: boolean;
  /** The operator made it. */
  readonly assigned: boolean;
  readonly metadata: { [name: string]: string };
  /** True for an imported game that has not been played on since; else absent. */
  readonly archived?: boolean;
  /** What an imported record says before its first move. */
  readonly comment?: string;
  readonly createdAt: Time;
  readonly updatedAt: Time;
}

/** A game without its board and legal moves. */
export interface GameEntry extends GameBase {
  readonly type: GameTypeId;
  readonly lastMove: Move | null;
  /** With `include=moves`. */
  readonly options?: GameOptions;
  /** With `include=moves`: the moves that stand, as `createGame` reads them. */
  readonly moves?: string;
}

export interface Page {
  /** Newest first. */
  readonly games: readonly GameEntry[];
  /** Send it as `cursor` for the next page; null at the end. */
  readonly nextCursor: string | null;
}

export interface Changes {
  /** Each game that was made or changed, as it is now, oldest change first. */
  readonly games: readonly GameEntry[];
  /** The ids of the games that were deleted. */
  readonly deleted: readonly string[];
  /** Send it as `after` in the next request. */
  readonly cursor: string;
}

export interface GameTypeEntry {
  readonly type: GameTypeId;
  readonly name: string;
  readonly minPlayers: number;
  readonly maxPlayers: number;
  readonly defaultOptions: GameOptions;
}

/** What a server can keep for its operator. */
export type Restriction = 'players' | 'games' | 'bots' | 'analysis';

export interface GameTypeList {
  readonly gameTypes: readonly GameTypeEntry[];
  /** What this server refuses to all but its operator. Absent if there is nothing. */
  readonly operatorOnly?: readonly Restriction[];
}

export interface Health {
  readonly status: 'ok';
}
