import type { Grade, GradedMove, Grading, SeatGrades, Verdict } from '../games/ports/review';
import type { PlayedMove } from '../games/ports/search';

export const UNGRADED: Grade = { bestScore: null, score: null, best: null, verdict: null };

/** For proved scores: their signs are the outcomes. */
export function provedVerdict(bestScore: number, score: number): Verdict {
  if (score === bestScore) return 'best';
  if (Math.sign(score) === Math.sign(bestScore)) return 'good';
  return score < 0 ? 'blunder' : 'mistake';
}

function tally(seat: number, moves: readonly GradedMove[]): SeatGrades {
  const count = (verdict: Verdict): number =>
    moves.filter((move) => move.seat === seat && move.verdict === verdict).length;
  const [best, good, mistakes, blunders] = [count('best'), count('good'), count('mistake'), count('blunder')];
  const graded = best + good + mistakes + blunders;
  return { seat, best, good, mistakes, blunders, accuracy: graded === 0 ? null : (best + good) / graded };
}

/** Grades a game of two seats from its last move back, so that later positions fill the table for earlier ones. */
export function gradeBackwards<State>(
  played: readonly PlayedMove<State>[],
  grade: (move: PlayedMove<State>) => Grade,
): Grading {
  const moves = played
    .toReversed()
    .map((move): GradedMove => ({ ply: move.ply, seat: move.seat, notation: move.notation, ...grade(move) }))
    .reverse();
  const complete = moves.every(({ verdict }) => verdict !== null);
  return { complete, moves, players: [1, 2].map((seat) => tally(seat, moves)) };
}
