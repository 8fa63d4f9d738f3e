import type { VNode } from 'preact';
import type { Game } from '../../../client';
import { GAME_UIS } from '../boards';
import { Disc } from '../boards/disc';
import { mySeats } from '../session/player';
import { classes } from '../ui/classes';
import { describeEvent, endingOf, headline, nameOf, promptOf } from '../words';
import type { Stepper } from './use-stepper';

/** Events that the board does not explain. */
const NEWS = ['declined', 'withdrawn', 'accepted', 'resigned', 'timed-out'];

interface StatusProps {
  readonly game: Game;
  readonly stepper: Stepper;
  readonly isConnected: boolean;
}

function Subline({ game, stepper, isConnected }: StatusProps): VNode {
  const ui = GAME_UIS[game.type];
  const goal = game.ply === 0 || !(game.archived || stepper.past) ? ui.goalOf?.(game) : undefined;
  if (!isConnected) return <p>The server cannot be reached.</p>;
  if (stepper.past) {
    return (
      <p>
        {`${goal ?? (game.ply === 0 ? 'Looking at the start.' : `After ${game.ply} of ${stepper.lastPly} moves.`)} `}
        <button type="button" onClick={() => stepper.goTo(stepper.lastPly)}>
          {game.archived ? 'Go to the end' : 'Return'}
        </button>
      </p>
    );
  }
  if (game.result) {
    return (
      <p>
        {endingOf(game, ui.reasons)} {game.result.note && <q>{game.result.note}</q>}
      </p>
    );
  }
  if (NEWS.includes(game.lastEvent.kind)) return <p>{describeEvent(game)}</p>;
  return <p>{goal ? `Goal: ${goal}` : promptOf(game, ui.prompt)}</p>;
}

function presenceOf({ game, stepper, isConnected }: StatusProps): string {
  if (!isConnected) return 'Reconnecting…';
  if (game.archived) return 'Imported';
  if (stepper.past) return 'Looking back';
  if (game.result) return 'Finished';
  return mySeats(game).length > 0 ? 'Live' : 'Watching';
}

export function Status(props: StatusProps): VNode {
  const { game, stepper, isConnected } = props;
  const seat = game.result?.winner ?? game.turn;
  const title = stepper.past && seat ? `${nameOf(game, seat)} to move` : headline(game);
  const still = game.result ?? game.archived ?? stepper.past;
  return (
    <div class="status">
      <h2 style={{ '--letters': title.length }}>
        {seat && <Disc type={game.type} seat={seat} />}
        <span class="clipped">{title}</span>
      </h2>
      <div class={classes('connection', { lost: !isConnected, still })} role="status">
        {presenceOf(props)}
      </div>
      <Subline {...props} />
    </div>
  );
}
