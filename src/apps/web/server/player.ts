import type { GameBase, PlayerWithToken, Seat } from '../../../api';
import { recall, remember } from '../memory';
import { isRefusal, send, type Call } from './http';

const MOST_PLAYERS = 10;

/** Newest first. One that the server no longer knows is kept: the server may come back with its old database. */
const knownPlayers = (): PlayerWithToken[] => JSON.parse(recall('players') ?? '[]') as PlayerWithToken[];

/** Shared, so that calls made together do not each make a player. */
let signingUp: Promise<string> | undefined;

function signUp(): Promise<string> {
  signingUp ??= send<PlayerWithToken>('players', { method: 'POST' })
    .then((player) => {
      remember('players', JSON.stringify([player, ...knownPlayers()].slice(0, MOST_PLAYERS)));
      remember('token', player.token);
      return player.token;
    })
    .finally(() => (signingUp = undefined));
  return signingUp;
}

/** Sends with the token that last worked, then with each other one. A player is made when the server knows none. */
export async function sendAsPlayer<Answer>(path: string, call: Call, refused: string[] = []): Promise<Answer> {
  const tokens = [recall('token'), ...knownPlayers().map(({ token }) => token)];
  const known = tokens.find((token) => token && !refused.includes(token));
  const token = known ?? (await signUp());
  const headers = { ...call.headers, Authorization: `Bearer ${token}` };
  try {
    const answer = await send<Answer>(path, { ...call, headers });
    if (refused.length > 0) remember('token', token);
    return answer;
  } catch (error) {
    if (!known || !isRefusal(error, 'invalid-token')) throw error;
    return sendAsPlayer(path, call, [...refused, token]);
  }
}

const isMine = ({ playerId }: Seat): boolean => knownPlayers().some(({ id }) => id === playerId);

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
