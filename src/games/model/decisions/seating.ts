import type { Decision } from '../events';
import { statusOf, typeOf, type Game, type Seat } from '../game';
import { Refusal } from '../refusal';
import { checkUnfinished, LAST_OPEN_VERSION } from './guards';
import { freeSeatsOf, invitationsOf, type Caller } from './rights';

export interface JoinRequest {
  readonly seat?: number;
  readonly name?: string;
}

function freeSeat(game: Game, wanted: number | undefined): Seat {
  const free = freeSeatsOf(game);
  const seat = free.find((each) => wanted === undefined || each.seat === wanted);
  if (seat) return seat;
  if (free.length === 0)
    throw new Refusal('seat-taken', 'Every seat is taken or held for another player. You can watch.');
  const numbers = free.map((each) => each.seat).join(' or ');
  throw new Refusal('seat-taken', `Seat ${wanted} is taken or held for another player. Ask for seat ${numbers}.`);
}

/** Null when the caller already sits in the game, which then stays as it is. */
export function decideJoin(game: Game, caller: Caller, request: JoinRequest): Decision | null {
  const isSeated = game.seats.some(({ kind, playerId }) => kind === 'human' && playerId === caller.id);
  const invitations = invitationsOf(game, caller);
  if (isSeated && invitations.length === 0) return null;
  if (game.version > LAST_OPEN_VERSION) {
    throw new Refusal('unsupported-action', `Past version ${LAST_OPEN_VERSION} nobody can join. Start a new game.`);
  }
  checkUnfinished(game);

  const taken = invitations.length > 0 ? invitations : [freeSeat(game, request.seat)];
  const seats = taken.map(({ seat, name }, index) => {
    if (index > 0) return { seat, name };
    const takesPlayersName = !isSeated && name === typeOf(game).seatName(seat);
    return { seat, name: request.name ?? (takesPlayersName ? caller.name : null) ?? name };
  });
  return { kind: 'joined', seat: seats[0].seat, playerId: caller.id, seats };
}

function leave(game: Game, seat: number, kind: 'resigned' | 'timed-out', reason: string): Decision {
  const staying = game.seats.filter((other) => !other.left && other.seat !== seat);
  const isOver = statusOf(game) === 'playing' && staying.length === 1;
  return { kind, seat, result: isOver ? { winner: staying[0].seat, reason } : undefined };
}

export function decideResign(game: Game, { seat, left }: Seat): Decision {
  checkUnfinished(game);
  if (left) throw new Refusal('forbidden', `Seat ${seat} has already left this game.`);
  return leave(game, seat, 'resigned', 'resignation');
}

export const decideTimeout = (game: Game): Decision => leave(game, game.position.turn, 'timed-out', 'timeout');
