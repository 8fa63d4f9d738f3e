import {
  isRefusal,
  mySeats as seatsOf,
  refusalOf,
  seatToJoin as seatOpenTo,
  type Client,
  type GameBase,
  type PlayerWithToken,
  type RequestOptions,
  type Seat,
} from '../../../client';
import { clearStored, readStored, store } from '../storage';
import { client } from './client';

const MAX_PLAYERS = 10;

type Call<Answer> = (client: Client) => Promise<Answer>;

/** Last used first. One that the server does not know is kept: the server may come back with its old database. */
const knownPlayers = (): PlayerWithToken[] => JSON.parse(readStored('players') ?? '[]') as PlayerWithToken[];

export function keepPlayer(player: PlayerWithToken): void {
  const others = knownPlayers().filter(({ id }) => id !== player.id);
  store('players', JSON.stringify([player, ...others].slice(0, MAX_PLAYERS)));
}

export const hasPlayer = (): boolean => knownPlayers().length > 0;

/** Calls with the first of my tokens that the server knows. Failing that, the answer is that of `otherwise`. */
export async function withMyToken<Answer>(
  request: RequestOptions,
  call: Call<Answer>,
  otherwise = (): Answer | Promise<Answer> => call(client.with(request)),
): Promise<Answer> {
  for (const [index, player] of knownPlayers().entries()) {
    try {
      const answer = await call(client.with({ ...request, token: player.token }));
      if (index > 0) keepPlayer(player);
      return answer;
    } catch (error) {
      if (!isRefusal(error, 'invalid-token')) throw error;
    }
  }
  return otherwise();
}

/** Makes a player if I have none. Where only the operator may make one, the call goes without a token. */
export const asPlayer = <Answer>(request: RequestOptions, call: Call<Answer>): Promise<Answer> =>
  withMyToken(request, call, async () => {
    const name = readStored('name')?.trim() || undefined;
    const player = await client.createPlayer({ name }, request).catch((error: unknown) => {
      if (!isRefusal(error, 'forbidden')) throw error;
    });
    if (player) keepPlayer(player);
    return call(client.with({ ...request, token: player?.token }));
  });

/** Erases every player of mine that the server knows, then all that this browser has stored. */
export async function deleteMyData(request: RequestOptions): Promise<void> {
  for (const { token } of knownPlayers()) {
    await client.with({ token }).deletePlayer('me', request).catch(refusalOf('invalid-token'));
  }
  clearStored();
}

const myIds = (): string[] => knownPlayers().map(({ id }) => id);

export const mySeats = (game: GameBase): Seat[] => seatsOf(game, myIds());

export const seatToJoin = (game: GameBase): Seat | undefined =>
  game.status === 'waiting' ? seatOpenTo(game, myIds()) : undefined;

export const isMyTurn = (game: GameBase): boolean => mySeats(game).some(({ seat }) => seat === game.turn);

/** No other person sits in it. */
export const isAllMine = (game: GameBase): boolean =>
  game.players.filter(({ kind }) => kind === 'human').length === mySeats(game).length;

/** The seat that "you" means: none for a watcher, or for people who share a screen. */
export function soleSeat(game: GameBase): number | undefined {
  const seats = mySeats(game);
  return seats.length === 1 ? seats[0].seat : undefined;
}
