import type { VNode } from 'preact';
import type { Game, Offer } from '../../../client';
import { goTo, links } from '../route';
import { client } from '../session/client';
import { mySeats, seatToJoin, withMyToken } from '../session/player';
import { useClosed } from '../session/server-info';
import { Button } from '../ui/button';
import { useLoad } from '../ui/use-load';
import { nameOf } from '../words';
import type { Controls } from './use-controls';

interface OffersProps {
  readonly controls: Controls;
  readonly present: Game;
}

function StandingOffer({ controls: { isReady, act }, present: game, kind, seat }: OffersProps & Offer): VNode {
  const mine = mySeats(game).map((each) => each.seat);
  const isFromMe = mine.includes(seat);
  const answerer = mine.find((each) => each !== seat);
  const operation = kind === 'draw' ? 'offerDraw' : 'offerTakeback';
  const answer = (accept: boolean) => (): void =>
    act((client, action) => client[operation](game.id, { ...action, seat: answerer ?? seat, accept }));
  // A takeback also undoes the reply to the asker's last move.
  const undone = game.lastMove?.seat === seat ? 'the last move' : 'the last two moves';
  const wish = kind === 'draw' ? 'offered a draw' : `asked to take back ${undone}`;
  return (
    <div class="notice">
      <p>{`${isFromMe ? 'You have' : `${nameOf(game, seat)} has`} ${wish}.`}</p>
      {answerer && (
        <Button disabled={!isReady} primary onClick={answer(true)}>
          Accept
        </Button>
      )}
      {mine.length > 0 && (
        <Button disabled={!isReady} onClick={answer(false)}>
          {answerer ? 'Decline' : 'Withdraw'}
        </Button>
      )}
    </div>
  );
}

function Rematch({ controls, present: game }: OffersProps): VNode {
  const { rematchId } = game;
  const { value: next } = useLoad(async (request) => rematchId && client.getGame(rematchId, request), [rematchId]);
  const standing = next && next.result?.reason !== 'aborted' ? next : undefined;
  const isSeated = mySeats(game).length > 0;
  const closed = useClosed(
    !standing && 'games',
    !standing && game.players.some(({ kind }) => kind === 'bot') && 'bots',
  );
  const rematch = (): void =>
    controls.run(async (request) => {
      const { id } = await withMyToken(request, (client) => client.rematchGame(game.id));
      goTo(links.game(id));
    });
  return (
    <div class={standing ? 'notice' : 'actions'}>
      {standing && <p>A rematch has been set up.</p>}
      {isSeated && !closed && (
        <Button primary onClick={rematch}>
          {standing ? 'Play the rematch' : 'Rematch'}
        </Button>
      )}
      {standing && (!isSeated || seatToJoin(standing)) && (
        <a class="button" href={links.game(standing.id)}>
          {isSeated ? 'See the invitation' : 'Watch the rematch'}
        </a>
      )}
      {!standing && (
        <a class="button" href={links.newGame(game.type)}>
          New game
        </a>
      )}
      {isSeated && closed && <p class="muted">{closed}</p>}
    </div>
  );
}

/** What waits for an answer: a draw, a takeback or, at the end, another game. */
export function Offers(props: OffersProps): VNode | null {
  const { result, archived, offer } = props.present;
  if (result) return archived ? null : <Rematch {...props} />;
  return offer && <StandingOffer {...props} {...offer} />;
}
