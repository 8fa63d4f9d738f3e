import type { Position } from '../../engine/registry';
import type { Result, TextStyle } from '../../engine/rules';
import { isAborted, statusOf, typeOf, type Game, type Step } from './game';
import { invalidField } from './refusal';

/** A board and what is said under it. */
export interface Scene {
  readonly position: Position;
  readonly names: readonly string[];
  readonly message: string;
}

const promptOf = (game: Game, { turn }: Position): string => typeOf(game).prompt(game.seats[turn - 1].name);

function verdictOf(game: Game, { winner, reason }: Result): string {
  if (winner !== null) return `Congratulations, ${game.seats[winner - 1].name} wins!`;
  if (isAborted(game)) return 'The game was aborted.';
  if (reason === 'recorded' && game.created.metadata.Result?.startsWith('0-0')) return 'Both players lost.';
  return reason === 'stalemate' ? 'Sorry, Stalemate.' : 'The game is a draw.';
}

export function messageOf(game: Game): string {
  if (game.result) return verdictOf(game, game.result);
  return statusOf(game) === 'waiting' ? 'Waiting for players.' : promptOf(game, game.position);
}

/** The game as it was after `ply` moves. At its latest ply, that is the game as it is, and needs no `steps`. */
export function sceneOf(game: Game, ply = game.position.ply, steps: readonly Step[] = []): Scene {
  const names = game.seats.map(({ name }) => name);
  if (ply === game.position.ply) return { position: game.position, names, message: messageOf(game) };
  const next = steps.at(ply);
  if (!next) throw invalidField('ply', `Must be from 0 to ${game.position.ply}, the moves that stand in this game.`);
  return { position: next.before, names, message: promptOf(game, next.before) };
}

export const drawText = ({ position, names, message }: Scene, style: TextStyle = 'letters'): string =>
  `${position.drawText(names, style).join('\n')}\n\n${message}\n`;

export const drawSvg = ({ position, names, message }: Scene): string => position.drawSvg(names, message);
