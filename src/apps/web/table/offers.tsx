import type { VNode } from 'preact';
import type { Offer } from '../../../api';
import { goTo, links } from '../route';
import { isRefusal } from '../server/http';
import { offer, rematchGame } from '../server/operations';
import { seatsIActFor } from '../server/player';
import { Button } from '../ui/button';
import { nameOf } from '../words';
import type { ControlProps } from './writer';

function StandingOffer({ game, writer, kind, seat }: ControlProps & Offer): VNode {
  const mine = seatsIActFor(game).map((each) => each.seat);
  const isFromMe = mine.includes(seat);
  const answer = (accept: boolean) => () => writer.change((latest) => offer(latest, kind, accept));
  const wish = kind === 'draw' ? 'offered a draw' : 'asked to take back a move';
  return (
    <div class="notice">
      <p>{`${isFromMe ? 'You have' : `${nameOf(game, seat)} has`} ${wish}.`}</p>
      {mine.some((each) => each !== seat) && (
        <Button disabled={writer.isBusy} primary onClick={answer(true)}>
          Accept
        </Button>
      )}
      {mine.length > 0 && (
        <Button disabled={writer.isBusy} onClick={answer(false)}>
          {isFromMe ? 'Withdraw' : 'Decline'}
        </Button>
      )}
    </div>
  );
}

function Rematch({ game, writer }: ControlProps): VNode | null {
  if (game.result?.reason === 'recorded') return null;
  const isSeated = seatsIActFor(game).length > 0;
  const rematch = (): void =>
    writer.run(async () => {
      const { id } = await rematchGame(game).catch((error: unknown) => {
        throw isRefusal(error, 'game-not-found') ? new Error('The rematch was cancelled. Start a new game.') : error;
      });
      goTo(links.game(id));
    });
  return (
    <div class={game.rematchId ? 'notice' : 'row'}>
      {game.rematchId && <p>A rematch has been set up.</p>}
      {isSeated && (
        <Button disabled={writer.isBusy} primary onClick={rematch}>
          {game.rematchId ? 'Play the rematch' : 'Rematch'}
        </Button>
      )}
      {!isSeated && game.rematchId && (
        <a class="button primary" href={links.game(game.rematchId)}>
          Watch the rematch
        </a>
      )}
      <a class="button" href={links.newGame(game.type)}>
        New game
      </a>
    </div>
  );
}

/** What waits for an answer: a draw, a takeback or, at the end, another game. */
export function Offers(props: ControlProps): VNode | null {
  if (props.game.result) return <Rematch {...props} />;
  return props.game.offer && <StandingOffer {...props} {...props.game.offer} />;
}
