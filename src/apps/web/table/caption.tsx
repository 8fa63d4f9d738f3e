import type { VNode } from 'preact';
import type { Game } from '../../../client';
import { GAME_UIS } from '../boards';
import type { Review } from '../review/use-review';
import { nameOf } from '../words';
import type { Hint } from './use-hint';

/** All that is said of the position on the board: a hint, the review's verdict and the record's comment. */
export function Caption({ game, hint, review }: { game: Game; hint: Hint; review: Review }): VNode {
  const ui = GAME_UIS[game.type];
  const error = review.errorAt(game.ply);
  const comment = game.lastMove ? game.lastMove.comment : game.comment;
  const isThinking = hint.isAsked && !hint.loading.error;
  const advice = hint.analysis ? ui.advice(hint.analysis, game) : isThinking && 'Thinking…';
  return (
    <div class="caption" role="status" tabIndex={comment || error || advice ? 0 : undefined}>
      {advice && <p class="hint">{advice}</p>}
      {error && game.lastMove && (
        <p>{`${nameOf(game, error.seat)} ${ui.describeMove(game.lastMove)}: a ${error.verdict}. Better was ${error.best}.`}</p>
      )}
      {comment && <p>{comment}</p>}
    </div>
  );
}
