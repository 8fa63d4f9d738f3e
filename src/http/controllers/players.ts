import { Body, Get, Middlewares, Post, Query, Route, Security, SuccessResponse, Tags } from '@tsoa/runtime';
import type { Page } from '../../api/game';
import { presentPage } from '../../api/present';
import type { Cursor, NewPlayer, PageLimit, Wait } from '../../api/requests';
import type { GameTypeId } from '../../engine/rules';
import type { GameStatus } from '../../games/model/game';
import { checkName } from '../../games/model/names';
import type { PlayerWithToken } from '../../players/players';
import type { Player } from '../../players/store';
import { invalidToken, playerOf, tokenOf } from '../middleware/authentication';
import { jsonBody } from '../middleware/body';
import { Controller } from './support/controller';

@Route('v1/players')
@Tags('Players')
export class PlayersController extends Controller {
  /**
   * The token is shown this once. In Swagger UI, paste it into Authorize.
   * @summary Make a player, and get a token
   * @example body.Named {"name": "Ada"}
   * @example body.Nameless {}
   */
  @Post()
  @Middlewares(jsonBody)
  @SuccessResponse(201, 'The new player.')
  createPlayer(@Body() body?: NewPlayer): Promise<PlayerWithToken> {
    this.response.setHeader('Cache-Control', 'no-store');
    return this.services.players.create(body?.name === undefined ? null : checkName(body.name, 'name'));
  }

  /**
   * Others invite you by this `id`.
   * @summary Show whose token this is
   */
  @Get('me')
  @Security('bearer')
  getMe(): Player {
    return playerOf(this.request);
  }

  /**
   * The old token stops working at once, so this call cannot be retried: if its answer is lost, so is the player.
   * @summary Replace my token
   */
  @Post('me/token')
  @Security('bearer')
  @Middlewares(jsonBody)
  async replaceToken(): Promise<PlayerWithToken> {
    const player = await this.services.players.replaceToken(playerOf(this.request), tokenOf(this.request));
    if (!player) throw invalidToken();
    this.response.setHeader('Cache-Control', 'no-store');
    return player;
  }

  /**
   * The games that I made, sit in or am invited to. With `wait` it answers as soon as the page is not empty, so one loop
   * on `myTurn=true&wait=50` can play many games.
   * @summary List my games, or wait for my turn
   * @param type Only games of this type.
   * @param status Only games in this state.
   * @param archived If false, leaves out imported games that have not been played on. If true, only those.
   * @param myTurn If true, only games in which I am to move.
   */
  @Get('me/games')
  @Security('bearer')
  async listMyGames(
    @Query() type?: GameTypeId,
    @Query() status?: GameStatus,
    @Query() archived?: boolean,
    @Query() limit?: PageLimit,
    @Query() cursor?: Cursor,
    @Query() myTurn?: boolean,
    @Query() wait?: Wait,
  ): Promise<Page> {
    const { games, players, openRequests } = this.services;
    const { id: playerId } = playerOf(this.request);
    const query = { playerId, myTurn, listedOnly: false, type, status, archived, limit, cursor };
    const page = await games.lists.page(query);
    if (!wait || page.entries.length > 0) return presentPage(page);
    const later = await games.lists.waitForPage(query, openRequests.watch(this.request, this.response, wait));
    // It may have been replaced meanwhile.
    if (!(await players.identify(tokenOf(this.request)))) throw invalidToken();
    return presentPage(later);
  }
}
