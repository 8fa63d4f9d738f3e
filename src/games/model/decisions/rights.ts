import { seatToMove, statusOf, type Game, type Seat } from '../game';
import { invalidField, Refusal } from '../refusal';

/** The player behind a token. Null stands for a request without one. */
export interface Caller {
  readonly id: string;
  readonly name: string | null;
}

export const tokenRequired = (why: string): Refusal =>
  new Refusal(
    'token-required',
    `${why} Send the header "Authorization: Bearer TOKEN"; POST /v1/players gives a new player a token.`,
  );

function requireToken(game: Game, caller: Caller | null): void {
  if (game.created.makerId !== null && !caller) throw tokenRequired('This game was made with a token.');
}

/** At a shared table, every human seat. */
export const seatsOf = ({ seats, created }: Game, caller: Caller | null): Seat[] =>
  seats.filter(({ kind, playerId }) => kind === 'human' && (created.makerId === null || playerId === caller?.id));

export const freeSeatsOf = ({ seats }: Game): Seat[] =>
  seats.filter(({ kind, playerId }) => kind === 'open' && playerId === null);

export const invitationsOf = ({ seats }: Game, caller: Caller | null): Seat[] =>
  seats.filter(({ kind, playerId }) => kind === 'open' && playerId === caller?.id);

export function checkSeatExists({ seats }: Game, seat: number | undefined): void {
  if (seat !== undefined && seat > seats.length) throw invalidField('seat', `Must be from 1 to ${seats.length}.`);
}

/** The seat that a write is for: the one named, else the one to move if it is the caller's, else the caller's first. */
export function actingSeat(game: Game, caller: Caller | null, named?: number): Seat {
  requireToken(game, caller);
  const own = seatsOf(game, caller);
  if (own.length === 0) {
    const mayJoin = !game.result && [...freeSeatsOf(game), ...invitationsOf(game, caller)].length > 0;
    const advice = mayJoin ? ` Take one with POST /v1/games/${game.id}/join.` : '';
    throw new Refusal('forbidden', `You have no seat in this game.${advice}`);
  }
  if (named === undefined) {
    const toMove = seatToMove(game);
    return own.find((seat) => seat === toMove) ?? own.find(({ left }) => !left) ?? own[0];
  }
  const seat = own.find((each) => each.seat === named);
  if (seat) return seat;
  throw new Refusal(
    'forbidden',
    `Seat ${named} is not yours. You act for seat ${own.map((each) => each.seat).join(' and ')}.`,
  );
}

export function checkMayDelete(game: Game, caller: Caller | null): void {
  const { makerId } = game.created;
  requireToken(game, caller);
  if (makerId === null) return;
  if (caller?.id !== makerId) throw new Refusal('forbidden', 'Only the player who made this game may delete it.');
  const hasGuest = game.seats.some(({ kind, playerId }) => kind === 'human' && playerId !== makerId);
  if (hasGuest && statusOf(game) !== 'waiting') {
    throw new Refusal(
      'forbidden',
      `Another player sits in this game, so it cannot be deleted.${game.result ? '' : ' You can resign from it.'}`,
    );
  }
}
