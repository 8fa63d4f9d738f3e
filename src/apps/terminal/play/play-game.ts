import type { Game } from '../../../api';
import { ClientError, EndOfInput, refusalOf, Refused } from '../errors';
import { controlsOf } from './controls';
import { isOwnSeat, type Session } from './session';
import { View, type Look } from './view';

const refusedTurn = refusalOf('illegal-move', 'ambiguous-move', 'invalid-request', 'stale-version');

/** The game's next version, or what `other` gives if that comes first. */
async function changeBefore<Other>({ api }: Session, game: Game, other: Promise<Other>): Promise<Game | Other> {
  const watch = new AbortController();
  try {
    return await Promise.race([other, api.gameAfter(game, watch.signal)]);
  } finally {
    watch.abort();
  }
}

/** A bot's reply is awaited even at the end of input. A person's may take days. */
async function awaitOthers(session: Session, game: Game): Promise<Game> {
  if (game.players.some(({ seat, kind }) => seat === game.turn && kind === 'bot')) return session.api.gameAfter(game);
  const outcome = await changeBefore(session, game, session.keyboard.peek());
  if ('version' in outcome) return outcome;
  if (outcome.done) throw new EndOfInput();
  return session.api.gameAfter(game);
}

/** Gives the same game back when the line was no move, so that the player is asked again. */
async function takeTurn(session: Session, game: Game): Promise<Game> {
  const { api, screen, keyboard } = session;
  const { hint, send } = controlsOf(game);
  if (hint) screen.say(hint);
  // While a player thinks, an opponent may resign or the time run out.
  const changed = await changeBefore(session, game, keyboard.peek());
  if ('version' in changed) return changed;

  const outcome = await send(api, game, await keyboard.readLine())?.catch(refusedTurn);
  if (!(outcome instanceof Refused)) return outcome ?? game;
  const isStale = outcome.problem.code === 'stale-version';
  screen.say(isStale ? 'The game changed just before that arrived, so it was not played.' : outcome.message);
  return isStale ? api.game(game.id) : game;
}

/** Plays a game to its end. Whatever cuts it short, the user learns how to take it up again. */
export async function playGame(session: Session, start: Game, look: Look): Promise<Game> {
  const view = new View(session, look);
  let game = start;
  try {
    for (;;) {
      await view.show(game);
      if (game.status === 'finished') return game;
      game = await (isOwnSeat(session, game, game.turn) ? takeTurn : awaitOthers)(session, game);
    }
  } catch (error) {
    const code = error instanceof Refused && error.problem.code;
    if (code === 'invalid-token') throw new ClientError('The server no longer knows you. Is it on another database?');
    if (code !== 'game-not-found')
      session.screen.note(`The game is saved. To resume it, run: ${session.resumeCommand(game.id)}`);
    throw error;
  }
}
