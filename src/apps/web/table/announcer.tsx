import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Game } from '../../../client';
import { GAME_UIS } from '../boards';
import { describeEvent, headline } from '../words';

const KEPT = 12;

const newsOf = (game: Game): string =>
  describeEvent(game, game.lastMove ? GAME_UIS[game.type].describeMove(game.lastMove) : undefined);

/** Tells a screen reader what happened. It is a log, so that a bot's quick reply does not cut off the move before. */
export function Announcer({ game }: { game: Game }): VNode {
  const [told, setTold] = useState<readonly Game[]>([]);
  useLayoutEffect(() => setTold((earlier) => [...earlier, game].slice(-KEPT)), [game]);
  return (
    <div class="unseen" role="log" aria-label="Announcements">
      {told.map((each) => (
        <p key={each.version}>{`${newsOf(each)} ${headline(each)}`}</p>
      ))}
    </div>
  );
}
