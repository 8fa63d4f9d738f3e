import type { Game } from '../../../api';
import type { Api } from '../api';

/** Longer than any move, and short enough to be refused as a move rather than as a large body. */
const LONGEST_MOVE = 200;

/** How a typed line becomes a turn. */
export interface Controls {
  /** A line to add under the game's own prompt. */
  readonly hint?: string;
  /** Undefined when the line asks for nothing. */
  readonly send: (api: Api, game: Game, line: string) => Promise<Game> | undefined;
}

const MOVES: Controls = {
  send: (api, game, line) => api.move(game, line.replace(/\s+/g, ' ').slice(0, LONGEST_MOVE)),
};

const SERVER_DICE: Controls = {
  hint: 'Press R to roll.',
  send: (api, game, line) => (/^r$/i.test(line) ? api.roll(game) : undefined),
};

const MANUAL_DICE: Controls = {
  hint: 'Type the number that you rolled.',
  send: (api, game, line) => (/^\d$/.test(line) ? api.roll(game, Number(line)) : undefined),
};

export function controlsOf(game: Game): Controls {
  if (game.type !== 'snakes-and-ladders') return MOVES;
  return game.options.dice === 'manual' ? MANUAL_DICE : SERVER_DICE;
}
