import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { goTo, links } from '../route';
import { isRefusal } from '../server/http';
import { deleteGame, offer, resignGame } from '../server/operations';
import { seatsIActFor } from '../server/player';
import { Button } from '../ui/button';
import type { Hint } from './hint';
import type { Review } from './use-review';
import type { ControlProps } from './writer';

interface ConfirmedProps {
  readonly verb: string;
  readonly question: string;
  readonly disabled: boolean;
  readonly onConfirm: () => void;
}

/** A button for what cannot be undone. */
function Confirmed({ verb, question, disabled, onConfirm }: ConfirmedProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <>
      <Button disabled={disabled} onClick={() => dialog.current?.showModal()}>
        {verb}
      </Button>
      <dialog ref={dialog} class="card" aria-label={question}>
        <form method="dialog" class="stack">
          <h2>{question}</h2>
          <div class="row">
            <button class="button">Keep playing</button>
            <button class="button primary" onClick={onConfirm}>
              {verb}
            </button>
          </div>
        </form>
      </dialog>
    </>
  );
}

function WaitingActions({ game, writer }: ControlProps): VNode {
  const isAlone = game.players.filter(({ kind }) => kind === 'human').length === seatsIActFor(game).length;
  const cancel = (): void =>
    writer.run(async () => {
      // Only its maker may delete a game. A guest who is left alone in it gets up instead.
      await deleteGame(game).catch((error: unknown) => {
        if (!isRefusal(error, 'forbidden')) throw error;
        return resignGame(game);
      });
      goTo(links.home);
    });
  return (
    <Button disabled={writer.isBusy} onClick={isAlone ? cancel : () => writer.change(resignGame)}>
      {isAlone ? 'Cancel game' : 'Leave my seat'}
    </Button>
  );
}

function PlayingActions({ game, writer }: ControlProps): VNode {
  const mine = seatsIActFor(game).filter(({ left }) => !left);
  const hasOffers = game.type !== 'snakes-and-ladders';
  const canOffer = game.offer === null && !writer.isBusy;
  const isAgainstBot = game.players.some(({ kind }) => kind === 'bot');
  const hasMoved = game.ply > 1 || mine.some(({ seat }) => seat === game.lastMove?.seat);
  const resigner = mine.length > 1 ? (mine.find(({ seat }) => seat === game.turn) ?? mine[0]) : undefined;
  const offerDraw = (): void => writer.change((latest) => offer(latest, 'draw'));
  return (
    <>
      {hasOffers && (
        <Button disabled={!canOffer || !hasMoved} onClick={() => writer.change((latest) => offer(latest, 'takeback'))}>
          Take back
        </Button>
      )}
      {hasOffers && mine.length > 1 && (
        <Confirmed disabled={!canOffer} verb="Draw" question="Agree on a draw?" onConfirm={offerDraw} />
      )}
      {hasOffers && mine.length === 1 && !isAgainstBot && (
        <Button disabled={!canOffer} onClick={offerDraw}>
          Draw
        </Button>
      )}
      <Confirmed
        verb="Resign"
        disabled={writer.isBusy}
        question={resigner ? `Resign for ${resigner.name}?` : 'Resign this game?'}
        onConfirm={() => writer.change(resignGame)}
      />
    </>
  );
}

export function Actions(props: ControlProps & { hint: Hint; review: Review }): VNode {
  const { game, hint, review } = props;
  const { board } = review.scene;
  const isReviewing = review.ply !== null;
  const isSeated = seatsIActFor(game).some(({ left }) => !left);
  return (
    <div class="actions">
      {(game.status === 'playing' || isReviewing) && (
        <button type="button" class="button" aria-pressed={hint.isAsked} onClick={hint.toggle}>
          Hint
        </button>
      )}
      {board.type === 'checkers' && (isReviewing || game.archived) && (
        <a class="button" href={links.newGame(board.type, board.fen)}>
          Play from here
        </a>
      )}
      {isSeated && game.status === 'waiting' && <WaitingActions {...props} />}
      {isSeated && game.status === 'playing' && <PlayingActions {...props} />}
    </div>
  );
}
