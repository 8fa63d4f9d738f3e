import {
  Body,
  Delete,
  Extension,
  Get,
  Middlewares,
  Path,
  Post,
  Query,
  Route,
  SuccessResponse,
  Tags,
} from '@tsoa/runtime';
import type { GameTypeList, Page } from '../../api/game';
import type { Game } from '../../api/game-types';
import { presentGame, presentGameTypes, presentPage } from '../../api/present';
import type { Cursor, GameId, PageLimit, SeenVersion, Wait, WaitForBots } from '../../api/requests';
import type { GameTypeId } from '../../engine/rules';
import type { NewGame } from '../../games/model/decisions/new-game';
import type { GameStatus } from '../../games/model/game';
import { jsonBody } from '../middleware/body';
import { answerIfUnchanged } from './support/conditions';
import { WriteController } from './support/write-controller';

@Route('v1')
@Tags('Games')
export class GamesController extends WriteController {
  /**
   * Without a token the game is a shared table, where whoever has its id plays every human seat. With one, its human
   * seats are yours, and you can leave seats open for others.
   * @summary Start a game
   * @example body.ConnectFour {"type": "connect-four"}
   * @example body.SnakesAndLadders {"type": "snakes-and-ladders", "players": [{"name": "Ada"}, {"name": "Bob"}]}
   * @example body.Checkers {"type": "checkers"}
   * @example body.AgainstABot {"type": "connect-four", "players": [{"name": "Ada"}, {"bot": "medium"}]}
   * @example body.CheckersProblem {"type": "checkers", "options": {"fen": "W:W19,27,31:B5,12,17"}}
   * @example body.RealDice {"type": "snakes-and-ladders", "options": {"layout": "classic", "dice": "manual"}}
   */
  @Post('games')
  @Middlewares(jsonBody)
  @SuccessResponse(201, 'The new game.')
  @Extension('x-errors', ['token-required', 'game-not-found', 'illegal-move'])
  async createGame(@Body() body: NewGame, @Query() waitForBots?: WaitForBots): Promise<Game> {
    const newGame = { listed: this.services.settings.isLocal, ...body };
    return this.answer(await this.services.games.referee.create(newGame, this.writeRequest()), waitForBots);
  }

  /**
   * Only games made with `listed` are here; on a local server that is the default.
   * @summary List games
   * @param type Only games of this type.
   * @param status Only games in this state.
   * @param archived If false, leaves out imported games that have not been played on. If true, only those.
   */
  @Get('games')
  async listGames(
    @Query() type?: GameTypeId,
    @Query() status?: GameStatus,
    @Query() archived?: boolean,
    @Query() limit?: PageLimit,
    @Query() cursor?: Cursor,
  ): Promise<Page> {
    return presentPage(
      await this.services.games.lists.page({ listedOnly: true, type, status, archived, limit, cursor }),
    );
  }

  /**
   * With `afterVersion` and `wait` this is a long poll: it answers as soon as the version is above `afterVersion`, or
   * after `wait` seconds with the game as it is.
   * @summary Read a game, or wait for it to change
   */
  @Get('games/{id}')
  async getGame(@Path() id: GameId, @Query() afterVersion?: SeenVersion, @Query() wait?: Wait): Promise<Game> {
    const { games, openRequests } = this.services;
    let game = await games.reader.get(id);
    if (wait && afterVersion !== undefined && game.version <= afterVersion) {
      const signal = openRequests.watch(this.request, this.response, wait);
      game = await games.reader.waitFor(id, ({ version }) => version > afterVersion, signal);
    }
    answerIfUnchanged(this.request, this.response, String(game.version));
    return presentGame(game);
  }

  /**
   * Anybody may delete a shared table. A game made with a token is deleted only by its maker, while it is waiting or
   * no other player sits in it.
   * @summary Delete a game
   */
  @Delete('games/{id}')
  @SuccessResponse(204, 'The game is gone.')
  deleteGame(@Path() id: GameId): Promise<void> {
    return this.services.games.remover.remove(id, this.writeRequest());
  }

  /**
   * In the order of the menu, with their default options.
   * @summary List the game types
   */
  @Get('game-types')
  listGameTypes(): GameTypeList {
    return presentGameTypes();
  }
}
