import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameEntry, GameStatus } from '../../../api';
import { links } from '../route';
import type { listGames } from '../server/operations';
import { canJoin, isMyTurn, seatsIActFor } from '../server/player';
import { Button } from '../ui/button';
import { classes } from '../ui/classes';
import { Failure } from '../ui/failure';
import { Segments } from '../ui/fields';
import { useLoad } from '../ui/use-load';
import { count, GAME_TYPES, headline, lineUp } from '../words';
import { Cover } from './cover';

const PAGE_SIZE = 6;
const REFRESH_MS = 8000;
const FILTERS: [GameStatus | undefined, string][] = [
  [undefined, 'All'],
  ['playing', 'Playing'],
  ['waiting', 'Waiting'],
  ['finished', 'Finished'],
];

function callToAction(game: GameEntry): string {
  if (game.result) return 'Review';
  if (canJoin(game)) return 'Join';
  if (isMyTurn(game)) return 'Your turn';
  return seatsIActFor(game).length > 0 ? 'Resume' : 'Watch';
}

function Entry({ game }: { game: GameEntry }): VNode {
  const progress = game.status === 'playing' ? count(game.ply, 'move') : headline(game);
  return (
    <a class="entry" href={links.game(game.id)}>
      <Cover type={game.type} />
      <div>
        <b class="clipped">{lineUp(game)}</b>
        <span class="muted clipped">{`${GAME_TYPES[game.type].name} · ${progress}`}</span>
      </div>
      <span class={classes('badge', { lit: canJoin(game) || isMyTurn(game) })}>{callToAction(game)}</span>
    </a>
  );
}

interface GameListProps {
  readonly title: string;
  readonly list: typeof listGames;
  readonly whenEmpty: string;
}

export function GameList({ title, list, whenEmpty }: GameListProps): VNode {
  // The cursors that led to this page, so that "Newer" can walk back.
  const [{ status, cursors }, setView] = useState<{ status?: GameStatus; cursors: string[] }>({ cursors: [] });
  const page = useLoad(
    (signal) => list({ status, archived: false, limit: PAGE_SIZE, cursor: cursors.at(-1) }, signal),
    [status, cursors],
  );
  useEffect(() => {
    const timer = setTimeout(page.reload, REFRESH_MS);
    return () => clearTimeout(timer);
  }, [page.value, page.error]);
  const next = page.value?.nextCursor;
  return (
    <section class="card stack game-list" aria-label={title}>
      <h2>{title}</h2>
      <Segments label="Show" value={status} choices={FILTERS} onChange={(status) => setView({ status, cursors: [] })} />
      <Failure error={page.error} onRetry={page.reload} />
      {page.value?.games.length === 0 ? (
        <p class="muted empty">{status ? `No games are ${status}.` : whenEmpty}</p>
      ) : (
        <ul class="entries">
          {page.value?.games.map((game) => (
            <li key={game.id}>
              <Entry game={game} />
            </li>
          ))}
        </ul>
      )}
      {(next || cursors.length > 0) && (
        <div class="row">
          <Button disabled={cursors.length === 0} onClick={() => setView({ status, cursors: cursors.slice(0, -1) })}>
            Newer
          </Button>
          <Button
            disabled={!next}
            onClick={() => next && setView({ status, cursors: [...new Set([...cursors, next])] })}
          >
            Older
          </Button>
        </div>
      )}
    </section>
  );
}
