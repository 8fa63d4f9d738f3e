import type { GameBase } from '../../client';
import { isMyTurn, soleSeat } from './session/player';

export const count = (amount: number, noun: string): string =>
  `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;

export const percent = (share: number, digits = 0): string => `${(100 * share).toFixed(digits)}%`;

const UNITS = Object.entries({ day: 86_400, hour: 3600, minute: 60 });

/** In the largest unit that gives a whole number. */
export function duration(seconds: number): string {
  const [unit, size] = UNITS.find(([, size]) => seconds >= size && seconds % size === 0) ?? ['second', 1];
  return count(seconds / size, unit);
}

export const nameOf = ({ players }: GameBase, seat: number): string => players[seat - 1].name;

export const lineUp = ({ players }: GameBase): string =>
  players
    .map(({ name, kind, playerId }) => (kind !== 'open' ? name : playerId ? `${name} (invited)` : 'open seat'))
    .join(players.length > 2 ? ', ' : ' vs ');

/** Where and when an imported game was played. PDN writes "?" for what is not known. */
export const occasionOf = ({ metadata }: GameBase): string =>
  [metadata.Event, metadata.Site, metadata.Date?.replaceAll('.??', '')]
    .filter((tag) => tag && /[^?.\s]/.test(tag))
    .join(' · ');

/** What a player agrees to by sitting down. */
export function termsOf({ clock, turnSeconds, competitive }: GameBase): string {
  const increment = clock?.incrementSeconds ? `, plus ${duration(clock.incrementSeconds)} a move` : '';
  return [
    clock && `Each player has ${duration(clock.initialSeconds)}${increment}.`,
    turnSeconds && `A turn may take ${duration(turnSeconds)}.`,
    competitive && 'Competitive: no hints or takebacks.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function headline(game: GameBase): string {
  const { result, turn } = game;
  if (result?.winner) return result.winner === soleSeat(game) ? 'You win!' : `${nameOf(game, result.winner)} wins`;
  if (result?.reason === 'aborted') return 'Aborted';
  if (result) return result.reason === 'recorded' && game.metadata.Result?.startsWith('0-0') ? 'Both lost' : 'A draw';
  if (turn === null) return 'Waiting for players';
  return turn === soleSeat(game) ? 'Your turn' : `${nameOf(game, turn)}’s turn`;
}

/** Why a game ended. `ownReasons` are those of its type; an unknown reason is left unsaid. */
export function endingOf(game: GameBase, ownReasons: (loser: string) => Record<string, string>): string {
  const { result, players, lastEvent } = game;
  if (!result) return '';
  const loserSeat = players.length === 2 && result.winner ? 3 - result.winner : undefined;
  const loser = !loserSeat ? 'The last opponent' : loserSeat === soleSeat(game) ? 'You' : nameOf(game, loserSeat);
  const decliner = lastEvent.kind === 'invitation-declined' && lastEvent.seat && nameOf(game, lastEvent.seat);
  const reasons: Record<string, string | undefined> = {
    ...ownReasons(loser),
    'move-limit': 'The game reached the move limit.',
    resignation: `${loser} resigned.`,
    timeout: `${loser} ran out of time. ${termsOf({ ...game, competitive: false })}`,
    agreement: 'By agreement.',
    recorded: 'As recorded.',
    adjudication: 'The operator decided this game.',
    aborted: decliner ? `${decliner} declined the invitation.` : 'This game does not count.',
  };
  return reasons[result.reason] ?? '';
}

export function promptOf(game: GameBase, yourMove: string): string {
  if (game.turn === null) return 'Play starts once every seat is taken.';
  if (isMyTurn(game)) return yourMove;
  return game.players[game.turn - 1].kind === 'bot' ? 'The computer is playing…' : 'Waiting for their move…';
}

/** What made this version, in a sentence; nothing for an event of an unknown kind. */
export function describeEvent(game: GameBase, moved?: string): string {
  const { lastEvent, offer, result, ply } = game;
  if (lastEvent.kind === 'accepted' && !result) return ply === 0 ? 'Taken back to the start.' : 'The takeback is done.';
  const verbs: Record<string, string | undefined> = {
    moved,
    rolled: moved,
    joined: 'joined',
    resigned: game.status === 'waiting' ? 'left their seat' : 'resigned',
    'timed-out': 'ran out of time',
    offered: offer?.kind === 'draw' ? 'offers a draw' : 'asks for a takeback',
    accepted: 'agreed to a draw',
    declined: 'declined the offer',
    withdrawn: 'withdrew the offer',
    rematched: game.rematchId ? 'wants a rematch' : undefined,
    'invitation-declined': 'declined the invitation',
  };
  const verb = verbs[lastEvent.kind];
  return verb && lastEvent.seat ? `${nameOf(game, lastEvent.seat)} ${verb}.` : '';
}
