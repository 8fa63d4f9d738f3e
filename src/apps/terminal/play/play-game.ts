import { ApiError, ClientError, isMyTurn, isRefusal, refusalOf, type Game } from '../../../client';
import { EndOfInput } from '../keyboard';
import { commandFor, type Command } from './commands';
import { controlsOf } from './controls';
import type { Session } from './session';
import { View } from './view';
import { reasonOf } from './words';

const POLL_SECONDS = 20;

const refusedMove = refusalOf('illegal-move', 'ambiguous-move', 'invalid-request', 'stale-version');
const refusedCommand = refusalOf(
  'unsupported-action',
  'nothing-to-take-back',
  'no-offer',
  'game-not-started',
  'game-finished',
  'forbidden',
  'stale-version',
);

async function nextVersion({ client }: Session, { id, version }: Game, signal?: AbortSignal): Promise<Game> {
  for (;;) {
    const game = await client.getGame(id, { afterVersion: version, wait: POLL_SECONDS, signal });
    if (game.version !== version) return game;
  }
}

/** The game's next version, or the next line if that comes first. The line is left unread. */
async function versionOrLine(session: Session, game: Game): Promise<Game | IteratorResult<string, unknown>> {
  const watch = new AbortController();
  try {
    return await Promise.race([session.keyboard.peek(), nextVersion(session, game, watch.signal)]);
  } finally {
    watch.abort();
  }
}

async function reloadStale({ client, screen }: Session, { id }: Game): Promise<Game> {
  screen.say('The game changed just before that arrived, so it was not played.');
  return client.getGame(id);
}

async function runCommand(session: Session, game: Game, command: Command): Promise<Game> {
  const outcome = await command(session, game).catch(refusedCommand);
  if (isRefusal(outcome, 'stale-version')) return reloadStale(session, game);
  if (typeof outcome === 'object' && 'version' in outcome) return outcome;
  session.screen.say(typeof outcome === 'string' ? outcome : reasonOf(outcome));
  return game;
}

/** Returns the same game when the line was no move, so that the player is asked again. */
async function takeTurn(session: Session, game: Game, hasCommands: boolean): Promise<Game> {
  const { client, screen, keyboard } = session;
  const { prompt, send } = controlsOf(game);
  if (prompt) screen.say(prompt);
  // While a player thinks, an opponent may resign or the time run out.
  const next = await versionOrLine(session, game);
  if ('version' in next) return next;

  const line = await keyboard.readLine();
  const command = hasCommands && commandFor(line, game);
  if (command) return runCommand(session, game, command);
  const outcome = await send(client, game, line)?.catch(refusedMove);
  if (!(outcome instanceof ApiError)) return outcome ?? game;
  if (outcome.code === 'stale-version') return reloadStale(session, game);
  screen.say(outcome.message);
  return game;
}

/** A bot's reply is awaited even at the end of input. A person's may take days, so commands work meanwhile. */
async function awaitOthers(session: Session, game: Game, hasCommands: boolean): Promise<Game> {
  const { screen, keyboard } = session;
  if (game.players.some(({ seat, kind }) => seat === game.turn && kind === 'bot')) return nextVersion(session, game);
  const next = await versionOrLine(session, game);
  if ('version' in next) return next;
  if (next.done) throw new EndOfInput();

  const command = hasCommands && commandFor(next.value, game);
  // A move from a pipe waits for its turn. At a terminal, a stray line would block every command after it.
  if (!command && !(hasCommands && keyboard.isTerminal)) return nextVersion(session, game);
  await keyboard.readLine();
  if (command) return runCommand(session, game, command);
  screen.say('It is not your turn.');
  return game;
}

/** Plays a game to its end. Whatever cuts it short, the user learns how to resume it. */
export async function playGame(session: Session, start: Game, { isClassic = false } = {}): Promise<Game> {
  const view = new View(session, isClassic);
  let game = start;
  try {
    for (;;) {
      await view.show(game);
      if (game.status === 'finished') return game;
      game = await (isMyTurn(game, session.playerId) ? takeTurn : awaitOthers)(session, game, !isClassic);
    }
  } catch (error) {
    if (isRefusal(error, 'invalid-token')) {
      throw new ClientError('The server no longer knows you. Is it on another database?');
    }
    if (!isRefusal(error, 'game-not-found')) {
      session.screen.note(`The game is saved. To resume it, run: ${session.resumeCommand(game.id)}`);
    }
    throw error;
  }
}
