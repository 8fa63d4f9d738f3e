import { opponentOf } from '../../../engine/rules';
import type { Decision, OfferKind } from '../events';
import { typeOf, type Game, type Seat } from '../game';
import { Refusal } from '../refusal';
import { checkLogLength, checkPlaying } from './guards';

export interface OfferRequest {
  readonly kind: OfferKind;
  readonly accept: boolean | undefined;
  /** The caller acts for both seats and named neither. */
  readonly forBoth: boolean;
}

function checkSupported(game: Game, kind: OfferKind, opponent: Seat | undefined): void {
  let why: string | undefined;
  if (!typeOf(game).hasOffers) why = `${typeOf(game).name} has no draws or takebacks.`;
  else if (kind === 'takeback' && game.created.competitive) why = 'A competitive game has no takebacks.';
  else if (kind === 'draw' && opponent?.kind === 'bot') why = 'A bot does not take draws.';
  if (why) throw new Refusal('unsupported-action', why, { remedy: 'resign' });
  checkLogLength(game, 'offers');
}

/** The ply before the asker's last move; with no asker, before the last move of all. The two seats move in turn. */
function plyToReturnTo({ position, lastMove }: Game, asker: number | undefined): number {
  const ply = position.ply - (asker === undefined || asker === lastMove?.seat ? 1 : 2);
  if (ply >= 0) return ply;
  throw new Refusal('nothing-to-take-back', `${asker ? `Seat ${asker} has` : 'There is'} no move to take back.`);
}

function grant(game: Game, kind: OfferKind, seat: number, asker: number | undefined): Decision {
  if (kind === 'takeback') return { kind: 'accepted', seat, offer: kind, ply: plyToReturnTo(game, asker) };
  return { kind: 'accepted', seat, offer: kind, result: { winner: null, reason: 'agreement' } };
}

export function decideOffer(
  game: Game,
  { seat, drawOfferPly }: Seat,
  { kind, accept, forBoth }: OfferRequest,
): Decision {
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
  else if (game.created.competitive && drawOfferPly === game.position.ply) {
    throw new Refusal('unsupported-action', 'In a competitive game you may offer a draw once a ply. Wait for a move.');
  }
  return { kind: 'offered', seat, offer: kind };
}
