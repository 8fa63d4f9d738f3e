import type { Effect, GameBase, GameEntry, GameTypeId, Move, SnakesAndLaddersMoveEntry } from '../../api';
import { isMyTurn, soleSeat } from './server/player';

export const GAME_TYPES: Record<GameTypeId, { name: string; pitch: string }> = {
  'connect-four': { name: 'Connect Four', pitch: 'Drop your chips and be the first to line up four.' },
  'snakes-and-ladders': { name: 'Snakes and Ladders', pitch: 'Roll, climb and slide your way to square 100.' },
  checkers: { name: 'Checkers', pitch: 'Jump, crown your kings and clear the board.' },
};

/** The server may add reasons; an unknown one is left unsaid. */
const REASONS: Record<string, string | undefined> = {
  'four-in-a-row': 'Four in a row.',
  stalemate: 'The board is full.',
  'reached-100': 'First to square 100.',
  'no-moves': 'The other side has no move left.',
  repetition: 'The same position came up three times.',
  'no-progress': 'Neither side was making progress.',
  'move-limit': 'The game reached the move limit.',
  resignation: 'By resignation.',
  agreement: 'By agreement.',
  timeout: 'On time.',
  recorded: 'As recorded.',
};

const PROMPTS: Record<GameTypeId, string> = {
  'connect-four': 'Choose a column.',
  'snakes-and-ladders': 'Roll the die.',
  checkers: 'Choose a piece, then where it lands.',
};

export const count = (amount: number, noun: string): string =>
  `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;

export const nameOf = ({ players }: GameBase, seat: number): string => players[seat - 1].name;

export const lineUp = ({ players }: GameBase): string =>
  players.map(({ name, kind }) => (kind === 'open' ? 'open seat' : name)).join(players.length > 2 ? ', ' : ' vs ');

/** Where and when an imported game was played. PDN writes "?" for what is not known. */
export const occasionOf = ({ metadata }: GameBase): string =>
  [metadata.Event, metadata.Site, metadata.Date?.replaceAll('.??', '')]
    .filter((tag) => tag && /[^?.\s]/.test(tag))
    .join(' · ');

export function headline(game: GameBase): string {
  const { result, turn } = game;
  if (result?.winner) return result.winner === soleSeat(game) ? 'You win!' : `${nameOf(game, result.winner)} wins`;
  if (result) return 'A draw';
  if (turn === null) return 'Waiting for players';
  return turn === soleSeat(game) ? 'Your turn' : `${nameOf(game, turn)}’s turn`;
}

export function subline(game: GameEntry): string {
  if (game.result) return REASONS[game.result.reason] ?? '';
  if (game.turn === null) return 'Play starts once every seat is taken.';
  if (isMyTurn(game)) return PROMPTS[game.type];
  return game.players[game.turn - 1].kind === 'bot' ? 'The computer is playing…' : 'Waiting for their move…';
}

/** Where a roll took its token, as in "to 4, up a ladder to 14". */
export function journeyOf({ landed, to, effects }: SnakesAndLaddersMoveEntry): string {
  const phrases: Record<Effect, string> = {
    bounce: `bounced back to ${landed}`,
    ladder: `up a ladder to ${to}`,
    snake: `down a snake to ${to}`,
    'three-sixes': 'a third six, back to the start',
    'needs-six': 'needs a six to move',
    stay: `too far, stays on ${to}`,
  };
  const isPlainWalk = effects.every((effect) => effect === 'ladder' || effect === 'snake');
  return [...(isPlainWalk ? [`to ${landed}`] : []), ...effects.map((effect) => phrases[effect])].join(', ');
}

export function describeMove(move: Move): string {
  if ('column' in move) return `played column ${move.column}`;
  if ('value' in move) return `rolled ${move.value}: ${journeyOf(move)}`;
  const capture = move.captured.length > 0 ? `, capturing ${move.captured.join(' and ')}` : '';
  return `moved ${move.path.join(' to ')}${capture}${move.crowned ? ', and was crowned' : ''}`;
}

/** What made this version, in a sentence; nothing for an event of an unknown kind. */
export function describeEvent(game: GameBase): string {
  const { lastEvent, lastMove, offer, result } = game;
  if (lastEvent.kind === 'accepted' && !result) return 'A move was taken back.';
  const moved = lastMove ? describeMove(lastMove) : undefined;
  const deeds: Record<string, string | undefined> = {
    moved,
    rolled: moved,
    joined: 'joined',
    resigned: game.status === 'waiting' ? 'left their seat' : 'resigned',
    'timed-out': 'ran out of time',
    offered: offer?.kind === 'draw' ? 'offers a draw' : 'asks to take back a move',
    accepted: 'agreed to a draw',
    declined: 'declined the offer',
    withdrawn: 'withdrew the offer',
    rematched: 'wants a rematch',
  };
  const deed = deeds[lastEvent.kind];
  return deed && lastEvent.seat ? `${nameOf(game, lastEvent.seat)} ${deed}.` : '';
}
