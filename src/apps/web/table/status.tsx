import type { VNode } from 'preact';
import type { Game } from '../../../api';
import { Disc } from '../boards/disc';
import { seatsIActFor } from '../server/player';
import { classes } from '../ui/classes';
import { Heading } from '../ui/page';
import { count, describeEvent, GAME_TYPES, headline, subline } from '../words';
import type { Review } from './use-review';

/** Events that leave no other trace on the page. */
const QUIET_EVENTS = ['declined', 'withdrawn', 'accepted'];

interface StatusProps {
  readonly game: Game;
  readonly review: Review;
  readonly isConnected: boolean;
}

function Subline({ game, review, isConnected }: StatusProps): VNode {
  if (!isConnected) return <p>The server cannot be reached.</p>;
  if (review.ply !== null) {
    return (
      <p>
        {review.ply === 0 ? 'Looking at the start. ' : `Looking back ${count(game.ply - review.ply, 'move')}. `}
        <button type="button" onClick={() => review.goTo(game.ply)}>
          Return
        </button>
      </p>
    );
  }
  const isNews = !game.result && QUIET_EVENTS.includes(game.lastEvent.kind);
  return <p>{isNews ? describeEvent(game) : subline(game)}</p>;
}

export function Status(props: StatusProps): VNode {
  const { game, isConnected } = props;
  const { name } = GAME_TYPES[game.type];
  const seat = game.result?.winner ?? game.turn;
  const title = headline(game);
  const presence = seatsIActFor(game).length > 0 ? 'Live' : 'Watching';
  return (
    <div class="status">
      <Heading tab={`${title} · ${name}`}>{name}</Heading>
      <div class={classes('connection', { lost: !isConnected, over: game.result })} role="status">
        {isConnected ? (game.result ? 'Finished' : presence) : 'Reconnecting…'}
      </div>
      <h2 style={{ '--letters': title.length }}>
        {seat && <Disc type={game.type} seat={seat} />}
        {title}
      </h2>
      <Subline {...props} />
    </div>
  );
}
