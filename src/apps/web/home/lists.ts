import type { MyGamesQuery, Page, RequestOptions } from '../../../client';
import { withMyToken } from '../session/player';

const PAGE = { archived: false, limit: 6 };
const MAX_WAITING_FOR_ME = 50;

export type Lister = (query: Pick<MyGamesQuery, 'status' | 'cursor'>, request: RequestOptions) => Promise<Page>;

export const listHall: Lister = (query, request) =>
  withMyToken(request, (client) => client.listGames({ ...PAGE, ...query }));

/** The first page begins with the games that wait for me, then my other unfinished ones, however old they are. */
export const listMine: Lister = (query, request) =>
  withMyToken(
    request,
    async (client) => {
      const page = await client.listMyGames({ ...PAGE, ...query });
      if (query.cursor || query.status === 'finished') return page;
      const filters = [
        { myTurn: true, invited: true, limit: MAX_WAITING_FOR_ME },
        { status: 'playing' },
        { status: 'waiting' },
      ] as const;
      const first = await Promise.all(filters.map((filter) => client.listMyGames({ ...PAGE, ...filter })));
      const games = [...first, page]
        .flatMap((each) => each.games)
        .filter(({ status }) => status === (query.status ?? status));
      return { ...page, games: [...new Map(games.map((game) => [game.id, game])).values()] };
    },
    () => ({ games: [], nextCursor: null }),
  );
