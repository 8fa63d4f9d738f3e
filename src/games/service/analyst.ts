import type { GameOptions } from '../../engine/options';
import type { Random } from '../../engine/random';
import { gameTypes } from '../../engine/registry';
import type { GameTypeId } from '../../engine/rules';
import { checkSeatCount, playMoves, settleOptions } from '../model/decisions/set-up';
import type { Game } from '../model/game';
import { invalidField, Refusal } from '../model/refusal';
import type { Analysis, Search } from '../ports/search';
import type { Reader } from './reader';

export interface PositionToAnalyze {
  readonly type: GameTypeId;
  readonly options?: GameOptions;
  /** The moves that lead to the position, as in `createGame`. For Snakes and Ladders, the faces rolled. */
  readonly moves?: string;
  /** Default: 2. */
  readonly playerCount?: number;
}

export class Analyst {
  constructor(
    private readonly search: Search,
    private readonly reader: Reader,
    private readonly random: Random,
  ) {}

  async analyzeGame(game: Game, ply: number | undefined, timeMs: number, signal: AbortSignal): Promise<Analysis> {
    const { position } = await this.reader.scene(game, ply);
    if (position.result) throw new Refusal('game-finished', 'The game is over. Give an earlier ply to analyse.');
    if (game.result && ply === undefined) {
      throw new Refusal('game-finished', `The game is over. Give ply=${position.ply} to analyse how it stood.`);
    }
    return this.search.analyze(position.state, timeMs, signal);
  }

  analyzePosition(request: PositionToAnalyze, timeMs: number, signal: AbortSignal): Promise<Analysis> {
    const { playerCount = 2, moves = '' } = request;
    const type = gameTypes[request.type];
    checkSeatCount(type, playerCount, 'playerCount');
    const options = settleOptions(type, request.options ?? {}, this.random);
    if (options.layout === 'random' && options.seed === undefined) {
      throw invalidField('options.seed', 'A random layout needs a seed here. Give one, or a classic or custom layout.');
    }
    const { position } = playMoves(type, type.open(options, playerCount), moves);
    if (position.result) throw new Refusal('game-finished', 'The game is over in this position. Give an earlier one.');
    return this.search.analyze(position.state, timeMs, signal);
  }
}
