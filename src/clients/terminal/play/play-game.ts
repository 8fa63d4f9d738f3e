import type { Game } from '../../../api';
import { refusalOf, Refused } from '../errors';
import { controlsOf } from './controls';
import { isOwnSeat, type Session } from './session';
import { View, type Look } from './view';

const refusedTurn = refusalOf('illegal-move', 'ambiguous-move', 'invalid-request', 'stale-version');

/** While a player thinks, an opponent may resign or the time run out. Undefined when the player types first. */
async function changeBeforeInput({ api, keyboard }: Session, game: Game): Promise<Game | undefined> {
  const watch = new AbortController();
  try {
    return await Promise.race([keyboard.peek().then(() => undefined), api.gameAfter(game, watch.signal)]);
  } finally {
    watch.abort();
  }
}

/** Gives the same game back when the line was no move, so that the player is asked again. */
async function takeTurn(session: Session, game: Game): Promise<Game> {
  const { api, screen, keyboard } = session;
  const { hint, send } = controlsOf(game);
  if (hint) screen.say(hint);
  const changed = await changeBeforeInput(session, game);
  if (changed) return changed;

  const outcome = await send(api, game, await keyboard.readLine())?.catch(refusedTurn);
  if (!(outcome instanceof Refused)) return outcome ?? game;
  screen.say(outcome.message);
  return outcome.problem.code === 'stale-version' ? api.game(game.id) : game;
}

/** Plays a game to its end. Whatever cuts it short, the user learns how to take it up again. */
export async function playGame(session: Session, start: Game, look: Look): Promise<Game> {
  const view = new View(session, look);
  let game = start;
  try {
    for (;;) {
      await view.show(game);
      if (game.status === 'finished') return game;
      game = await (isOwnSeat(session, game, game.turn) ? takeTurn(session, game) : session.api.gameAfter(game));
    }
  } catch (error) {
    const isDeleted = error instanceof Refused && error.problem.code === 'game-not-found';
    if (!isDeleted) session.screen.note(`The game is saved. To resume it, run: ${session.resumeCommand(game.id)}`);
    throw error;
  }
}
