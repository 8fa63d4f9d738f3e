import { useRef } from 'preact/hooks';
import { ApiError, type Action, type Client, type Game, type MoveInput, type Seat } from '../../../client';
import { GAME_UIS } from '../boards';
import { goTo, links } from '../route';
import { asPlayer, mySeats, withMyToken } from '../session/player';
import { useTask, type Task, type Work } from '../ui/use-task';
import type { LiveGame } from './use-live-game';

/**
 * The only way for a button to change the game. It is made from the version that the page describes, and offers no
 * other, so what a button says and what it does cannot differ.
 */
export interface Controls {
  readonly game: Game;
  /** Whom an action is for: the seat to move if it is mine, else my first that is still in the game. */
  readonly seat: Seat | undefined;
  /** False while a write is under way, or the page shows anything but the latest version. */
  readonly isReady: boolean;
  /** `action` names the seat and the version, for the request's body. */
  readonly act: (write: (client: Client, action: Action) => Promise<Game>) => void;
  readonly move: (move: MoveInput) => void;
  /** Shows why an attempted move could not be sent. */
  readonly refuseMove: (reason: string) => void;
  /** For what takes no seat or version, such as joining. */
  readonly run: (work: Work) => void;
  readonly receive: (game: Game) => void;
}

/** An imported record stays as it is: the move starts a game of its own, with the same options and tags. */
async function playOnCopy(client: Client, record: Game, { path = [] }: MoveInput): Promise<void> {
  const { type, options, metadata, players } = record;
  const earlier = (await client.listMoves(record.id)).moves.map(({ notation }) => notation);
  const moves = [...earlier, path.join('-')].join(' ');
  const copy = await client.createGame({
    type,
    options,
    metadata,
    moves,
    players: players.map(({ name }) => ({ name })),
  });
  goTo(links.game(copy.id));
}

/** `notice` is the last task, for as long as what it says is about the version on the page. */
export function useControls(game: Game, live: LiveGame): { controls: Controls; notice: Task; isMove: boolean } {
  const task = useTask();
  const last = useRef({ version: 0, isMove: false });
  const seats = mySeats(game).filter(({ left }) => !left);
  const seat = seats.find((each) => each.seat === game.turn) ?? seats.at(0);
  const isReady = game === live.versions.at(-1) && !task.isBusy;

  const run = (work: Work, isMove = false): void => {
    if (!task.isBusy) last.current = { version: game.version, isMove };
    task.run(work);
  };
  const act = (write: Parameters<Controls['act']>[0], isMove = false): void => {
    const action = { seat: seat?.seat, expectedVersion: game.version };
    if (isReady) run((request) => withMyToken(request, (client) => write(client, action)).then(live.receive), isMove);
  };
  const move = (input: MoveInput): void => {
    if (game.archived) return run((request) => asPlayer(request, (client) => playOnCopy(client, game, input)), true);
    const operation = GAME_UIS[game.type].hasDice ? 'rollDice' : 'postMove';
    act((client, action) => client[operation](game.id, { ...input, ...action }), true);
  };
  const refuseMove = (reason: string): void => run(() => Promise.reject(new Error(reason)), true);

  const refusedAt = (task.error instanceof ApiError && task.error.problem.version) || last.current.version;
  const isOutdated = !task.isBusy && task.error && game.version > refusedAt;
  return {
    controls: { game, seat, isReady, act, move, refuseMove, run, receive: live.receive },
    notice: isOutdated ? { isBusy: false, run: task.run } : task,
    isMove: last.current.isMove,
  };
}
