import { ApiError, ClientError, refusalOf, type Client } from '../../client';
import { checkCommandLine, checkPlayer } from '../bot/checks';
import { findOpenings, reviewGames } from './analysis';
import { Arbiter } from './arbiter';
import type { Entrant } from './entrants';
import { inParallel } from './in-parallel';
import type { Position } from './openings';
import { makePairings, type Pairing } from './pairings';
import type { Progress } from './progress';
import { rateStandings, type Report } from './reports/report';
import { recoverGames, toPlayedGame, type SavedGame } from './saved-games';
import { describeSettings, type Tournament } from './settings';

const MAX_GAMES = 100_000;
const CHECKS_AT_ONCE = 8;
/** How often in a row the missing games may be played without one more of them counting. */
const MAX_FRUITLESS_PASSES = 3;

export interface RunOptions {
  /** The rules, from which openings are drawn. */
  readonly start: Position;
  readonly concurrency: number;
  readonly review: boolean;
  readonly logFolder: string;
  readonly progress: Progress;
}

function pairingsOf({ entrants, games, gauntlet }: Tournament): Pairing<Entrant>[] {
  const challenger = entrants.find(({ name }) => name === gauntlet);
  if (gauntlet !== undefined && !challenger) throw new ClientError(`--gauntlet: there is no entrant ${gauntlet}.`);
  const total = games * (entrants.length - 1) * (challenger ? 1 : entrants.length / 2);
  if (total > MAX_GAMES) throw new ClientError(`That makes ${total} games. A tournament has at most ${MAX_GAMES}.`);
  return makePairings(entrants, games, challenger);
}

async function checkEntrant(client: Client, entrant: Entrant): Promise<void> {
  if (entrant.kind === 'command') await checkCommandLine(entrant.command, `The command of ${entrant.name}`);
  if (entrant.kind === 'player') await checkPlayer(client, entrant.playerId, entrant.name);
}

async function checkOperator(client: Client): Promise<void> {
  const answer = await client.listChanges({ after: 'now' }).catch(refusalOf('invalid-token', 'forbidden'));
  if (answer instanceof ApiError)
    throw new ClientError(`TURNHALL_OPERATOR_TOKEN is not the operator's at ${client.url}.`);
}

const isFinished = ({ game }: SavedGame): boolean => game.status === 'finished';

/** Plays what is missing, and looks again: a game may have been cut short, aborted or deleted meanwhile. */
async function playAll(client: Client, tournament: Tournament, options: RunOptions): Promise<SavedGame[]> {
  const { start, concurrency, logFolder, progress } = options;
  const pairings = pairingsOf(tournament);
  await checkOperator(client);
  let saved = await recoverGames(client, tournament, pairings);
  let done = saved.filter(isFinished).length;
  if (done === pairings.length) return saved;

  await inParallel(tournament.entrants, CHECKS_AT_ONCE, (entrant) => checkEntrant(client, entrant));
  const openings = await findOpenings(client, tournament, start);
  // A round keeps its opening, also if the server's analysis has changed since.
  for (const { pairing, game } of saved) openings[pairing.round] = game.metadata.opening;
  const arbiter = new Arbiter(client, tournament, logFolder, progress);
  await arbiter.findPlayers(saved);
  progress.note(`Tournament ${tournament.name}: ${pairings.length - done} of ${pairings.length} games to play.`);

  for (let fruitless = 0; done < pairings.length;) {
    if (fruitless === MAX_FRUITLESS_PASSES) throw new ClientError('The games keep being cut short. Try again later.');
    const begun = new Set(saved.map(({ pairing }) => pairing));
    const tasks = [
      ...saved.filter((entry) => !isFinished(entry)).map((entry) => () => arbiter.follow(entry.game.id)),
      ...pairings.filter((next) => !begun.has(next)).map((next) => () => arbiter.play(next, openings[next.round])),
    ];
    progress.start('Games', pairings.length, done);
    await inParallel(tasks, concurrency, async (task) => {
      await task().catch(refusalOf('game-not-found'));
      progress.advance();
    });
    saved = await recoverGames(client, tournament, pairings);
    const doneBefore = done;
    done = saved.filter(isFinished).length;
    fruitless = done > doneBefore ? 0 : fruitless + 1;
  }
  return saved;
}

/** Runs a tournament, or what is left of it. `client` is the operator's. */
export async function runTournament(client: Client, tournament: Tournament, options: RunOptions): Promise<Report> {
  const { concurrency, review, progress } = options;
  try {
    const games = (await playAll(client, tournament, options)).map(toPlayedGame);
    const accuracies = review
      ? await reviewGames(client, games, tournament.openings, concurrency, progress)
      : undefined;
    const names = tournament.entrants.map(({ name }) => name);
    const description = `${games.length} games: ${describeSettings(tournament)}`;
    return { title: tournament.name, description, standings: rateStandings(names, games, accuracies), games };
  } finally {
    progress.stop();
  }
}
