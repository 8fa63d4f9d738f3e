import { isMyTurn, type Analysis, type Game } from '../../../client';
import { EndOfInput } from '../keyboard';
import { diceOf, notationOf } from './controls';
import type { Session } from './session';
import { nameOf, percent } from './words';

/** Resolves to the game's new version, or to something to say. */
export type Command = (session: Session, game: Game) => Promise<Game | string>;

function help(game: Game): string {
  const hasOffers = !diceOf(game);
  const hasBot = game.players.some(({ kind }) => kind === 'bot');
  const example = game.legalMoves.at(0);
  const lines = [
    example ? `Type a move, such as ${notationOf(example)}, or one of these:` : 'You can also type:',
    !game.competitive && (hasOffers ? 'hint    suggest a move' : "hint    show each player's chances"),
    !game.competitive && hasOffers && 'undo    take back your last move',
    !hasBot && hasOffers && 'draw    offer a draw',
    'resign  give up this game',
    'quit    leave; the game is saved',
  ];
  return lines.filter(Boolean).join('\n');
}

function adviceOf(game: Game, analysis: Analysis): string {
  if ('best' in analysis) return `Hint: play ${'line' in analysis ? analysis.line[0] : notationOf(analysis.best)}.`;
  const chances = analysis.players.map(
    ({ seat, winProbability }) => `${nameOf(game, seat)} ${percent(winProbability)}`,
  );
  return `Chances of winning: ${chances.join(', ')}.`;
}

const hint: Command = async ({ client, playerId }, game) =>
  isMyTurn(game, playerId) ? adviceOf(game, await client.analyzeGame(game.id)) : 'A hint is for your own turn.';

const answerOffer =
  (accept: boolean): Command =>
  async ({ client }, { id, offer, version }) => {
    if (!offer) return 'There is no offer to answer.';
    return client[offer.kind === 'draw' ? 'offerDraw' : 'offerTakeback'](id, { accept, expectedVersion: version });
  };

const COMMANDS = new Map<string, Command>([
  ['help', (_, game) => Promise.resolve(help(game))],
  ['quit', () => Promise.reject(new EndOfInput())],
  ['hint', hint],
  ['undo', ({ client }, { id, version }) => client.offerTakeback(id, { expectedVersion: version })],
  ['draw', ({ client }, { id, version }) => client.offerDraw(id, { expectedVersion: version })],
  ['resign', ({ client }, { id, version }) => client.resignGame(id, { expectedVersion: version })],
  ['accept', answerOffer(true)],
  ['decline', answerOffer(false)],
]);

/** The command that a line names, if any. Yes and no answer an offer while one stands. */
export function commandFor(line: string, { offer }: Game): Command | undefined {
  const word = line.trim().toLowerCase();
  if (offer && /^(y|yes|n|no)$/.test(word)) return answerOffer(word.startsWith('y'));
  return COMMANDS.get(word);
}
