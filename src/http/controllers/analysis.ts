import { Body, Extension, Get, Path, Post, Query, Route, Tags } from '@tsoa/runtime';
import type { AnalysisRequest, GameId, Ply, SearchTime } from '../../api/requests';
import type { Analysis } from '../../games/ports/search';
import { Controller } from './support/controller';

const DEFAULT_TIME_MS = 1000;

@Route('v1')
@Tags('Analysis')
export class AnalysisController extends Controller {
  /**
   * Connect Four gets exact scores, Checkers a best move and its line, and Snakes and Ladders each player's odds. The
   * answer comes sooner than `timeMs` when the search is done.
   * @summary Analyse a game
   */
  @Get('games/{id}/analysis')
  @Extension('x-operator-only', 'analysis')
  @Extension('x-errors', ['game-finished'])
  async analyzeGame(@Path() id: GameId, @Query() ply?: Ply, @Query() timeMs?: SearchTime): Promise<Analysis> {
    const { games, openRequests } = this.services;
    const game = await games.reader.get(id);
    return games.analyst.analyzeGame(game, ply, timeMs ?? DEFAULT_TIME_MS, openRequests.work(this.response));
  }

  /**
   * As `analyzeGame`, for a position given by its options and moves. Nothing is stored.
   * @summary Analyse a position
   * @example body.ConnectFour {"type": "connect-four", "moves": "4453"}
   * @example body.SnakesAndLadders {"type": "snakes-and-ladders", "options": {"layout": "classic"}, "moves": "1 6"}
   * @example body.Checkers {"type": "checkers", "moves": "11-15 23-19", "timeMs": 200}
   */
  @Post('analysis')
  @Extension('x-operator-only', 'analysis')
  @Extension('x-errors', ['illegal-move', 'game-finished'])
  analyzePosition(@Body() body: AnalysisRequest): Promise<Analysis> {
    const { games, openRequests } = this.services;
    return games.analyst.analyzePosition(body, body.timeMs ?? DEFAULT_TIME_MS, openRequests.work(this.response));
  }
}
