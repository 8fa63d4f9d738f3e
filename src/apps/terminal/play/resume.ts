import type { Game, GameEntry, GameStatus, GameTypeId } from '../../../api';
import { count } from '../count';
import { ClientError } from '../errors';
import { choose, ownSeats, type Session } from './session';

const MOST_OFFERED = 20;

/** One more than can be offered, if there are that many. */
async function findGames(session: Session, status: GameStatus, type?: GameTypeId): Promise<GameEntry[]> {
  const found: GameEntry[] = [];
  for await (const game of session.api.games(status)) {
    if ((!type || game.type === type) && ownSeats(session, game).length > 0) found.push(game);
    if (found.length > MOST_OFFERED) break;
  }
  return found;
}

function describe({ players, ply, status, id }: GameEntry): string {
  const names = players.map(({ name }) => name).join(' v ');
  return `${names}, ${status === 'waiting' ? 'waiting for players' : count(ply, 'move')} (${id})`;
}

async function chooseGame(session: Session, type?: GameTypeId): Promise<string | undefined> {
  const found = [...(await findGames(session, 'playing', type)), ...(await findGames(session, 'waiting', type))];
  if (found.length === 0) return void session.screen.note('There is no unfinished game to resume.');
  if (found.length > MOST_OFFERED) session.screen.note('These are the newest. For an older game, use --resume ID.');

  const games = found.sort((a, b) => b.createdAt.localeCompare(a.createdAt)).slice(0, MOST_OFFERED);
  const typeNames = new Map((await session.api.gameTypes()).map(({ type, name }) => [type, name]));
  const choices = games.map((game) => `${typeNames.get(game.type)}: ${describe(game)}`);
  return games.at(await choose(session, 'Select a game to resume.', choices, 'start a new game'))?.id;
}

/** Undefined when there is nothing to resume, or the user would rather not. */
export async function resumeGame(session: Session, which: string | true, type?: GameTypeId): Promise<Game | undefined> {
  const id = which === true ? await chooseGame(session, type) : which;
  if (id === undefined) return undefined;
  const game = await session.api.game(id);
  if (ownSeats(session, game).length === 0) {
    throw new ClientError(`You have no seat in game ${id}. To take an open one, use --server URL --join ${id}.`);
  }
  return game;
}
