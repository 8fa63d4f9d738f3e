// What a tournament asks of the server's search: level openings, and each entrant's accuracy.
import { ClientError, type Client } from '../../client';
import { inParallel } from './in-parallel';
import { chooseOpenings, randomOpenings, type Position } from './openings';
import type { Progress } from './progress';
import type { PlayedGame } from './reports/report';
import type { Tournament } from './settings';

/** Neither search depends on the machine's speed: Connect Four is solved, and Checkers goes to a fixed depth. */
const LEVEL = {
  /** Perfect play draws, or wins with its very last chip. */
  'connect-four': { search: { timeMs: 30_000 }, maxScore: 1 },
  /** In hundredths of a man. */
  checkers: { search: { depth: 8 }, maxScore: 25 },
};

/** An opening for each round. */
export async function findOpenings(client: Client, tournament: Tournament, start: Position): Promise<string[]> {
  const { type, games, openings: plies, seed } = tournament;
  const { search, maxScore } = LEVEL[type];
  const isLevel = async (moves: string): Promise<boolean> => {
    if (moves === '') return true;
    const analysis = await client.analyzePosition({ type, moves, ...search });
    return 'score' in analysis && analysis.score !== null && Math.abs(analysis.score) <= maxScore;
  };
  const openings = await chooseOpenings(randomOpenings(start, plies, seed), games / 2, isLevel);
  if (openings.length === 0) throw new ClientError(`No opening of ${plies} plies is level. Choose other --openings.`);
  return openings;
}

/** For each entrant, the share of its graded moves that were best or good. It did not choose the opening's moves. */
export async function reviewGames(
  client: Client,
  games: readonly PlayedGame[],
  openingPlies: number,
  concurrency: number,
  progress: Progress,
): Promise<Map<string, number>> {
  const counts = new Map<string, { sound: number; graded: number }>();
  progress.start('Reviews', games.length, 0);
  await inParallel(games, concurrency, async ({ id, number, players }) => {
    const { moves, complete } = await client.reviewGame(id);
    if (!complete) progress.note(`The review of game ${number} ran out of time. Its ungraded moves do not count.`);
    for (const move of moves.slice(openingPlies)) {
      if (!('verdict' in move) || move.verdict === null) continue;
      const { sound, graded } = counts.get(players[move.seat - 1]) ?? { sound: 0, graded: 0 };
      const isSound = move.verdict === 'best' || move.verdict === 'good';
      counts.set(players[move.seat - 1], { sound: sound + Number(isSound), graded: graded + 1 });
    }
    progress.advance();
  });
  return new Map([...counts].map(([name, { sound, graded }]) => [name, sound / graded]));
}
