import { opponentOf } from '../../../engine/rules';
import type { Decision, OfferKind } from '../events';
import { findStep, typeOf, usesDice, type Game, type Seat } from '../game';
import { Refusal } from '../refusal';
import { checkPlaying, LAST_OPEN_VERSION } from './guards';

export interface OfferRequest {
  readonly kind: OfferKind;
  readonly accept: boolean | undefined;
  /** The caller acts for both seats and named neither. */
  readonly forBoth: boolean;
}

function checkSupported(game: Game, kind: OfferKind, opponent: Seat | undefined): void {
  let why: string | undefined;
  if (usesDice(game)) why = `${typeOf(game).name} has no draws or takebacks.`;
  else if (game.version > LAST_OPEN_VERSION) why = `Past version ${LAST_OPEN_VERSION} there are no offers.`;
  else if (kind === 'draw' && opponent?.kind === 'bot') why = 'A bot does not take draws.';
  if (why) throw new Refusal('unsupported-action', `${why} Play on, or resign with POST /v1/games/${game.id}/resign.`);
}

/** The ply before the asker's last move; with no asker, before the last move of all. */
function plyToReturnTo(game: Game, asker: number | undefined): number {
  const step = findStep(game, ({ seat }) => asker === undefined || seat === asker);
  if (step) return step.ply - 1;
  throw new Refusal('nothing-to-take-back', `${asker ? `Seat ${asker} has` : 'There is'} no move to take back.`);
}

function grant(game: Game, kind: OfferKind, seat: number, asker: number | undefined): Decision {
  if (kind === 'takeback') return { kind: 'accepted', seat, offer: kind, ply: plyToReturnTo(game, asker) };
  return { kind: 'accepted', seat, offer: kind, result: { winner: null, reason: 'agreement' } };
}

export function decideOffer(game: Game, { seat }: Seat, { kind, accept, forBoth }: OfferRequest): Decision {
  const opponent = game.seats.at(opponentOf(seat) - 1);
  checkSupported(game, kind, opponent);
  checkPlaying(game);

  const asker = game.offer?.kind === kind ? game.offer.seat : undefined;
  if (accept === undefined && forBoth) return grant(game, kind, seat, undefined);
  if (accept === false && asker) return { kind: asker === seat ? 'withdrawn' : 'declined', seat };
  if (asker && (asker !== seat || forBoth)) return grant(game, kind, opponentOf(asker), asker);
  if (accept !== undefined) {
    throw new Refusal('no-offer', `No ${kind} has been offered to you. Leave out "accept" to offer one.`);
  }

  if (opponent?.kind === 'bot') return grant(game, kind, seat, seat);
  // An offer that could not be granted is refused now, not when it is accepted.
  if (kind === 'takeback') plyToReturnTo(game, seat);
  return { kind: 'offered', seat, offer: kind };
}
