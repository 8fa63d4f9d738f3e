import type { GameBase, PlayerWithToken, Seat } from '../../../api';
import { recall, remember } from '../memory';
import { isRefusal, send, type Call } from './http';

/** Shared, so that calls made together do not each make a player. */
let signingUp: Promise<string> | undefined;

function signUp(): Promise<string> {
  signingUp ??= send<PlayerWithToken>('players', { method: 'POST' })
    .then(({ id, token }) => {
      remember('playerId', id);
      remember('token', token);
      return token;
    })
    .finally(() => (signingUp = undefined));
  return signingUp;
}

/** Sends with this browser's token. A player is made when there is none, or when the server has forgotten ours. */
export async function sendAsPlayer<Answer>(path: string, call: Call): Promise<Answer> {
  const sendWith = (token: string): Promise<Answer> =>
    send(path, { ...call, headers: { ...call.headers, Authorization: `Bearer ${token}` } });
  const token = recall('token') ?? (await signUp());
  try {
    return await sendWith(token);
  } catch (error) {
    if (!isRefusal(error, 'invalid-token')) throw error;
    // Another call, or another tab, may have replaced it already.
    const latest = recall('token');
    return sendWith(latest && latest !== token ? latest : await signUp());
  }
}

const isMine = ({ playerId }: Seat): boolean => playerId === recall('playerId');

/** A person's seat with no player is at a shared table, where anybody acts for it. */
export const seatsIActFor = ({ players }: GameBase): Seat[] =>
  players.filter((seat) => seat.kind === 'human' && (seat.playerId === null || isMine(seat)));

export const isMyTurn = (game: GameBase): boolean => seatsIActFor(game).some(({ seat }) => seat === game.turn);

/** The seat that "you" means: none for a watcher, or for people who share a screen. */
export function soleSeat(game: GameBase): number | undefined {
  const seats = seatsIActFor(game);
  return seats.length === 1 ? seats[0].seat : undefined;
}

export function canJoin(game: GameBase): boolean {
  const open = game.players.filter(({ kind }) => kind === 'open');
  return open.some(isMine) || (seatsIActFor(game).length === 0 && open.some(({ playerId }) => playerId === null));
}
