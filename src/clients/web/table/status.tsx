import type { VNode } from 'preact';
import type { Game } from '../../../api';
import { Disc } from '../boards/disc';
import { isMyTurn, seatsIActFor } from '../server/player';
import { classes } from '../ui/classes';
import { Heading } from '../ui/page';
import { count, describeEvent, GAME_TYPES, headline, subline } from '../words';
import type { Review } from './use-review';

/** Events that leave no other trace on the page. */
const QUIET_EVENTS = ['declined', 'withdrawn', 'accepted'];

export function Status({ game, review, isConnected }: { game: Game; review: Review; isConnected: boolean }): VNode {
  const { name } = GAME_TYPES[game.type];
  const seat = game.result?.winner ?? game.turn;
  const news = !game.result && QUIET_EVENTS.includes(game.lastEvent.kind) ? describeEvent(game) : '';
  const presence = seatsIActFor(game).length > 0 ? 'Live' : 'Watching';
  return (
    <div class="status">
      <Heading tab={`${headline(game)} · ${name}`}>{name}</Heading>
      <p class={classes('connection', { lost: !isConnected, over: game.result })} role="status">
        {isConnected ? (game.result ? 'Finished' : presence) : 'Reconnecting…'}
      </p>
      <h2>
        {seat && <Disc type={game.type} seat={seat} />}
        <span>{headline(game)}</span>
      </h2>
      <p class="subline">
        {review.ply === null ? (
          `${news} ${subline(game, game.type, isMyTurn(game))}`
        ) : (
          <>
            {review.ply === 0 ? 'Showing the start. ' : `Showing ${count(game.ply - review.ply, 'move')} ago. `}
            <button type="button" onClick={() => review.goTo(game.ply)}>
              Return
            </button>
          </>
        )}
      </p>
    </div>
  );
}
