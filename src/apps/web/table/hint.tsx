import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Analysis, Game } from '../../../api';
import { analyzeGame } from '../server/operations';
import { useLoad } from '../ui/use-load';
import { nameOf } from '../words';

/** A Checkers score beyond all the material on the board means that the search has seen the end. */
const DECIDED_SCORE = 5000;

export interface Hint {
  readonly isAsked: boolean;
  readonly analysis?: Analysis;
  readonly error?: unknown;
  readonly toggle: () => void;
}

/** A hint is for one position. When that leaves the board the hint goes, and its search is stopped. */
export function useHint(game: Game, ply: number): Hint {
  const position = `${game.version} ${ply}`;
  const [askedAt, setAskedAt] = useState<string | null>(null);
  const isAsked = askedAt === position;
  const { value, error } = useLoad(
    async (signal) => (isAsked ? { position, analysis: await analyzeGame(game, ply, signal) } : null),
    [isAsked, position],
  );
  const analysis = isAsked && value?.position === position ? value.analysis : undefined;
  return { isAsked, analysis, error, toggle: () => setAskedAt(isAsked ? null : position) };
}

function standing(score: number): string {
  if (Math.abs(score) > DECIDED_SCORE) return score > 0 ? 'It wins by force.' : 'Even so, best play loses.';
  if (Math.abs(score) < 20) return 'The game is about level.';
  return `The side to move is ${score > 0 ? 'ahead' : 'behind'} by about ${(Math.abs(score) / 100).toFixed(1)} men.`;
}

function advice(game: Game, analysis: Analysis): string {
  switch (analysis.type) {
    case 'connect-four': {
      const { best, outcome, columns } = analysis;
      const verdicts = { win: 'wins', draw: 'draws', loss: 'holds out longest' };
      const verdict = outcome ? `${verdicts[outcome]} against perfect play` : 'looks best so far';
      const unproved = columns.some(({ score }) => score === null) ? ' A “?” was not solved in time.' : '';
      const scale = columns.some(({ score }) => score) ? ' Plus wins and minus loses; larger is sooner.' : '';
      return `Column ${best.column} ${verdict}.${scale}${unproved}`;
    }
    case 'checkers':
      return `The best move found is ${analysis.best.path.join(' to ')}. ${standing(analysis.score)}`;
    case 'snakes-and-ladders': {
      const odds = analysis.players.map(
        (each) => `${nameOf(game, each.seat)} ${(100 * each.winProbability).toFixed(1)}%`,
      );
      return `Chances of winning: ${odds.join(', ')}.`;
    }
  }
}

export function HintText({ game, hint }: { game: Game; hint: Hint }): VNode {
  return (
    <p class="hint" role="status">
      {hint.isAsked && !hint.error && (hint.analysis ? advice(game, hint.analysis) : 'Thinking…')}
    </p>
  );
}
