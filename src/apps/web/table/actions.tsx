import type { VNode } from 'preact';
import { isRefusal, type Game } from '../../../client';
import { GAME_UIS } from '../boards';
import type { Review } from '../review/use-review';
import { goTo, links } from '../route';
import { isAllMine, mySeats, withMyToken } from '../session/player';
import { useClosed } from '../session/server-info';
import { Button } from '../ui/button';
import { ConfirmButton } from '../ui/confirm';
import type { Controls } from './use-controls';
import type { Hint } from './use-hint';

function WaitingActions({ game, seat, isReady, act, run }: Controls): VNode {
  const leave = (): void => act((client, action) => client.resignGame(game.id, action));
  const cancel = (): void =>
    run(async (request) => {
      // Only its maker may delete a game. A guest who is left alone in it leaves instead.
      await withMyToken(request, (client) =>
        client.deleteGame(game.id).catch(async (error: unknown) => {
          if (!isRefusal(error, 'forbidden')) throw error;
          await client.resignGame(game.id, { seat: seat?.seat, expectedVersion: game.version });
        }),
      );
      goTo(links.home);
    });
  return (
    <Button disabled={!isReady} onClick={isAllMine(game) ? cancel : leave}>
      {isAllMine(game) ? 'Cancel game' : 'Leave my seat'}
    </Button>
  );
}

function OfferActions({ game, seat, isReady, act }: Controls): VNode {
  const isBothMine = mySeats(game).length > 1;
  const canOffer = isReady && game.offer === null;
  const hasMoved = game.ply > 1 || (game.lastMove !== null && (isBothMine || game.lastMove.seat === seat?.seat));
  // An offer for both seats names neither, and so needs no consent.
  const offer = (operation: 'offerDraw' | 'offerTakeback') => (): void =>
    act((client, action) => client[operation](game.id, isBothMine ? { ...action, seat: undefined } : action));
  return (
    <>
      {!game.competitive && (
        <Button disabled={!canOffer || !hasMoved} onClick={offer('offerTakeback')}>
          Take back
        </Button>
      )}
      {isBothMine && (
        <ConfirmButton disabled={!canOffer} verb="Draw" question="Agree on a draw?" onConfirm={offer('offerDraw')} />
      )}
      {!isBothMine && game.players.every(({ kind }) => kind !== 'bot') && (
        <Button disabled={!canOffer} onClick={offer('offerDraw')}>
          Draw
        </Button>
      )}
    </>
  );
}

function PlayingActions(controls: Controls): VNode {
  const { game, seat, isReady, act } = controls;
  return (
    <>
      {!GAME_UIS[game.type].hasDice && <OfferActions {...controls} />}
      <ConfirmButton
        key={seat?.seat}
        verb="Resign"
        disabled={!isReady}
        question={mySeats(game).length > 1 ? `Resign for ${seat?.name}?` : 'Resign this game?'}
        onConfirm={() => act((client, action) => client.resignGame(game.id, action))}
      />
    </>
  );
}

interface ActionsProps {
  readonly controls: Controls;
  readonly present: Game;
  readonly hint: Hint;
  readonly review: Review;
}

export function Actions({ controls, present, hint, review }: ActionsProps): VNode {
  const { game, seat } = controls;
  const isPresent = game === present;
  // Playing on from a position is a way to get hints, so it is allowed where they are.
  const options = hint.isAllowed && (!isPresent || game.archived) ? GAME_UIS[game.type].optionsFrom?.(game) : undefined;
  const analysisClosed = useClosed((hint.isAllowed || review.isAllowed) && 'analysis');
  const gamesClosed = useClosed(options !== undefined && 'games');
  const isSeated = isPresent && seat !== undefined && !game.archived;
  return (
    <div class="actions">
      {hint.isAllowed && !analysisClosed && (
        <Button pressed={hint.isAsked} onClick={hint.toggle}>
          Hint
        </Button>
      )}
      {review.isAllowed && !analysisClosed && (
        <Button pressed={review.isOpen} onClick={review.toggle}>
          Review
        </Button>
      )}
      {options && !gamesClosed && (
        <a class="button" href={links.newGame(game.type, options)}>
          Play from here
        </a>
      )}
      {isSeated && game.status === 'waiting' && <WaitingActions {...controls} />}
      {isSeated && game.status === 'playing' && <PlayingActions {...controls} />}
      {[analysisClosed, gamesClosed].map((sentence) => sentence && <p class="muted">{sentence}</p>)}
    </div>
  );
}
