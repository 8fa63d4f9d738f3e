import type { CheckersPlayed, CheckersView } from '../engine/checkers/types';
import type { ConnectFourPlayed, ConnectFourView } from '../engine/connect-four/types';
import type { GameOptions } from '../engine/options';
import type { GameTypeId, Result } from '../engine/rules';
import type { SnakesAndLaddersPlayed, SnakesAndLaddersView } from '../engine/snakes-and-ladders/types';
import type { GameStatus, Offer, Seat } from '../games/model/game';

/** @format date-time */
export type Time = string;

export interface MoveStamp {
  readonly ply: number;
  readonly seat: number;
  readonly at: Time;
  /** What an imported record says after this move. */
  readonly comment?: string;
}

export interface ConnectFourMoveEntry extends MoveStamp, ConnectFourPlayed {}
export interface SnakesAndLaddersMoveEntry extends MoveStamp, SnakesAndLaddersPlayed {}
export interface CheckersMoveEntry extends MoveStamp, CheckersPlayed {}

export type Move = ConnectFourMoveEntry | SnakesAndLaddersMoveEntry | CheckersMoveEntry;

export interface MoveList {
  /** Rolls too, oldest first, less those taken back. */
  readonly moves: readonly Move[];
}

export interface LastEvent {
  /**
   * One of `created`, `joined`, `moved`, `rolled`, `resigned`, `timed-out`, `offered`, `accepted`, `declined`,
   * `withdrawn` and `rematched`. Expect new ones.
   */
  readonly kind: string;
  /** Who acted. */
  readonly seat: number | null;
}

/** All of a game but its options, board and legal moves. */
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
  readonly lastMove: Move | null;
  /** What made this version. */
  readonly lastEvent: LastEvent;
  readonly offer: Offer | null;
  readonly turnSeconds: number | null;
  /** When the seat to move runs out of time. */
  readonly deadline: Time | null;
  readonly rematchId: string | null;
  readonly listed: boolean;
  readonly metadata: { [name: string]: string };
  /** True for an imported game that has not been played on since; else absent. */
  readonly archived?: boolean;
  /** What an imported record says before its first move. */
  readonly comment?: string;
  readonly createdAt: Time;
  readonly updatedAt: Time;
}

export interface GameEntry extends GameBase {
  readonly type: GameTypeId;
}

export interface ConnectFourGame extends GameBase, ConnectFourView {}
export interface SnakesAndLaddersGame extends GameBase, SnakesAndLaddersView {}
export interface CheckersGame extends GameBase, CheckersView {}

export type Game = ConnectFourGame | SnakesAndLaddersGame | CheckersGame;

export interface Page {
  /** Newest first. */
  readonly games: readonly GameEntry[];
  /** Send it as `cursor` for the next page; null at the end. */
  readonly nextCursor: string | null;
}

export interface GameTypeEntry {
  readonly type: GameTypeId;
  readonly name: string;
  readonly minPlayers: number;
  readonly maxPlayers: number;
  readonly defaultOptions: GameOptions;
}

export interface GameTypeList {
  readonly gameTypes: readonly GameTypeEntry[];
}

export interface Health {
  readonly status: 'ok';
}
