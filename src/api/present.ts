import { gameTypes } from '../engine/registry';
import {
  deadlineOf,
  isArchived,
  seatToMove,
  statusOf,
  stepsOf,
  type Game as GameVersion,
  type Step,
} from '../games/model/game';
import type { GamePage } from '../games/service/reader';
import { messageOf } from '../games/model/scene';
import type { GameEntry, GameTypeList, MoveList, Page, Time } from './game';
import type { Game, Move } from './game-types';

const presentTime = (milliseconds: number): Time => new Date(milliseconds).toISOString();

const presentMove = ({ ply, seat, at, played, comment }: Step): Move => ({
  ply,
  seat,
  at: presentTime(at),
  ...played,
  comment,
});

function presentEntry(game: GameVersion): GameEntry {
  const { created, lastEvent, lastStep } = game;
  const deadline = deadlineOf(game);
  return {
    id: game.id,
    type: created.type,
    version: game.version,
    status: statusOf(game),
    players: game.seats.map(({ seat, name, kind, playerId, botLevel, left }) => ({
      seat,
      name,
      kind,
      playerId,
      botLevel,
      left,
      remainingMs: null,
    })),
    turn: seatToMove(game)?.seat ?? null,
    message: messageOf(game),
    result: game.result,
    ply: game.position.ply,
    lastMove: lastStep && presentMove(lastStep),
    lastEvent: { kind: lastEvent.kind, seat: lastEvent.kind === 'created' ? null : lastEvent.seat },
    offer: game.offer,
    turnSeconds: created.turnSeconds,
    clock: null,
    deadline: deadline === null ? null : presentTime(deadline),
    rematchId: game.rematchId,
    listed: created.listed,
    group: null,
    competitive: false,
    assigned: false,
    metadata: created.metadata,
    archived: isArchived(game) || undefined,
    comment: created.comment,
    createdAt: presentTime(created.at),
    updatedAt: presentTime(lastEvent.at),
  };
}

export function presentGame(game: GameVersion): Game {
  const view = game.position.view();
  // The last move and the view are of one game type, which the compiler cannot know.
  return Object.assign(presentEntry(game), seatToMove(game) ? view : { ...view, legalMoves: [] }) as Game;
}

export const presentMoves = (game: GameVersion): MoveList => ({ moves: stepsOf(game).map(presentMove) });

export const presentPage = ({ games, nextCursor }: GamePage): Page => ({ games: games.map(presentEntry), nextCursor });

export const presentGameTypes = (): GameTypeList => ({
  gameTypes: Object.values(gameTypes).map(({ type, name, minPlayers, maxPlayers, defaultOptions }) => ({
    type,
    name,
    minPlayers,
    maxPlayers,
    defaultOptions,
  })),
});
