import './table.css';
import './briefing.css';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { ConnectionError, type Game } from '../../../client';
import { GAME_UIS } from '../boards';
import type { BoardProps } from '../boards/game-ui';
import { ReviewCard } from '../review/review';
import { useReview } from '../review/use-review';
import { isMyTurn } from '../session/player';
import { useClosed } from '../session/server-info';
import { classes } from '../ui/classes';
import { LoadFailure, TaskNotice } from '../ui/failure';
import { Heading } from '../ui/page';
import { headline } from '../words';
import { Actions } from './actions';
import { Announcer } from './announcer';
import { Caption } from './caption';
import { Invitation } from './invitation';
import { MoveList } from './move-list';
import { Offers } from './offers';
import { Players } from './players';
import { Status } from './status';
import { Steps } from './steps';
import { useControls } from './use-controls';
import { useHint } from './use-hint';
import type { LiveGame } from './use-live-game';
import { useMoves } from './use-moves';
import { usePace } from './use-pace';
import { useStepper } from './use-stepper';

export function Table({ live }: { live: LiveGame }): VNode {
  const stage = useRef<HTMLDivElement>(null);
  const [shown] = live.versions;
  const { name, hasDice, Board, Tray } = GAME_UIS[shown.type];
  // The words wait for the animation only where they would spoil it: for a roll, and for the end.
  const settled = usePace(live, stage);
  const present = hasDice || shown.result ? settled : shown;

  const { moves, loading } = useMoves(shown);
  const stepper = useStepper(shown, moves);
  const game = stepper.past ?? present;
  const { controls, notice, isMove } = useControls(game, live);
  const hint = useHint(game, present);
  const review = useReview(present);
  const copyingClosed = useClosed(game.archived === true && 'games');

  const loads = [loading, stepper.loading, hint.loading, review.loading];
  const isConnected = live.isConnected && ![notice, ...loads].some(({ error }) => error instanceof ConnectionError);
  const isPlayable = !stepper.past && game.status === 'playing' && controls.seat !== undefined && !copyingClosed;
  const boardProps: BoardProps<Game> = {
    game: stepper.past ?? shown,
    before: stepper.before,
    isPlayable,
    canMove: isPlayable && controls.isReady && isMyTurn(game),
    hint: hint.analysis,
    better: review.errorAt(game.ply)?.best ?? undefined,
    onMove: controls.move,
    onMistake: controls.refuseMove,
  };

  // When the control in use goes away, the keyboard carries on from the board.
  useEffect(() => {
    if (document.activeElement === document.body) stage.current?.focus({ preventScroll: true });
  }, [shown, settled]);

  const layout = {
    timed: present.status === 'playing' && (present.clock ?? present.turnSeconds),
    crowded: game.players.length > 2,
    'with-tray': Tray,
    'with-plot': review.isOpen,
    'with-verdicts': review.isOpen && !hasDice,
    'with-comments': game.comment || moves.some(({ comment }) => comment),
  };
  return (
    <div class={classes('table', layout)}>
      <Heading tab={`${headline(present)} · ${name}`}>{name}</Heading>
      <div class="stage" ref={stage} tabIndex={-1}>
        <Board {...boardProps} />
      </div>
      <div class="panel">
        <div class="briefing">
          <Status game={game} stepper={stepper} isConnected={isConnected} />
          {/* Time runs on the server, whichever version is on the page. */}
          <Players game={game} clocks={stepper.past && present.result ? undefined : live.versions.at(-1)} />
          {present.status === 'waiting' && <Invitation {...controls} />}
        </div>
        {/* Whatever comes and goes is under the board, so that on a phone the board never moves under a finger. */}
        {Tray && <Tray {...boardProps} />}
        <TaskNotice of={notice} isMove={isMove} />
        {!present.result && <Offers controls={controls} present={present} />}
        <Steps stepper={stepper} isPlayable={isPlayable} stage={stage} />
        <Caption game={game} hint={hint} review={review} />
        {loads.map((load) => !(load.error instanceof ConnectionError) && <LoadFailure of={load} />)}
        {review.isOpen && <ReviewCard game={present} ply={stepper.target} review={review} goTo={stepper.goTo} />}
        <Actions controls={controls} present={present} hint={hint} review={review} />
        {present.result && <Offers controls={controls} present={present} />}
        <MoveList game={shown} ply={boardProps.game.ply} moves={moves} review={review} goTo={stepper.goTo} />
      </div>
      <Announcer game={shown} />
    </div>
  );
}
