import './table.css';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { AnyBoard } from '../boards/any-board';
import { play } from '../server/operations';
import { isMyTurn } from '../server/player';
import { Failure } from '../ui/failure';
import { useTask } from '../ui/use-task';
import { Actions } from './actions';
import { Announcer } from './announcer';
import { HintText, useHint } from './hint';
import { Invitation } from './invitation';
import { MoveList } from './move-list';
import { Offers } from './offers';
import { Players } from './players';
import { Status } from './status';
import type { LiveGame } from './use-live-game';
import { useMoves } from './use-moves';
import { usePace } from './use-pace';
import { useReview } from './use-review';
import type { Writer } from './writer';

/** The server answers between the halves of a double click, and the second would play the next move too. */
const ignoreSecondClick = (event: MouseEvent): void => void (event.detail === 2 && event.stopPropagation());

export function Table({ live }: { live: LiveGame }): VNode {
  const stage = useRef<HTMLDivElement>(null);
  // Three versions, which differ only while a move is being animated.
  const [shown] = live.versions;
  const latest = live.versions.at(-1) ?? shown;
  const settled = usePace(live, stage);

  const history = useMoves(shown);
  const review = useReview(shown, history.moves);
  const hint = useHint(shown, review.scene.ply);
  const task = useTask();
  const writer: Writer = {
    ...task,
    change: (write) => task.run(() => write(latest).then(live.receive)),
  };
  const canMove = shown === latest && isMyTurn(shown) && review.ply === null && !task.isBusy;

  // When the control in use goes away, the keyboard carries on from the board.
  useEffect(() => {
    if (document.activeElement === document.body) stage.current?.focus({ preventScroll: true });
  }, [shown, settled]);

  return (
    <div class={`table for-${shown.type}`}>
      <div class="briefing stack">
        <Status game={settled} review={review} isConnected={live.isConnected} />
        {settled.status === 'waiting' && <Invitation game={settled} writer={writer} />}
      </div>
      <div class="stage" ref={stage} tabIndex={-1} onClickCapture={ignoreSecondClick}>
        <AnyBoard
          {...review.scene}
          game={shown}
          canMove={canMove}
          hint={hint.analysis}
          onMove={(move) => writer.change((game) => play(game, move))}
        />
      </div>
      {/* Whatever comes and goes is under the board, so that on a phone the board never moves under a finger. */}
      <div class="sidebar stack">
        <Failure error={task.error ?? hint.error ?? review.error} />
        <Offers game={settled} writer={writer} />
        <div class="card stack">
          <Players game={settled} board={review.ply === null ? settled.board : review.scene.board} />
          <Actions game={settled} writer={writer} hint={hint} review={review} />
          <HintText game={shown} hint={hint} />
        </div>
        <Failure error={history.error} onRetry={history.reload} />
        <MoveList game={shown} moves={history.moves} review={review} />
      </div>
      <Announcer game={shown} />
    </div>
  );
}
