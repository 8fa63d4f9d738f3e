import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { GameEntry } from '../../../api';
import { links } from '../route';
import { Button } from '../ui/button';
import { TextField } from '../ui/fields';
import { count, headline, lineUp, occasionOf } from '../words';

const BATCH = 50;

/** Outlives the page, so that coming back from a game finds its place in the list. */
let openedId: string | undefined;

function matches(game: GameEntry, search: string): boolean {
  const text = `${lineUp(game)} ${occasionOf(game)}`.toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

interface CatalogueProps {
  readonly games: readonly GameEntry[];
  readonly search: string;
  readonly onSearch: (search: string) => void;
}

export function Catalogue({ games, search, onSearch }: CatalogueProps): VNode {
  const found = games.filter((game) => matches(game, search));
  const [shown, setShown] = useState(
    () =>
      BATCH +
      Math.max(
        0,
        found.findIndex(({ id }) => id === openedId),
      ),
  );
  const opened = useRef<HTMLAnchorElement>(null);
  useLayoutEffect(() => {
    opened.current?.focus();
    openedId = undefined;
  }, []);
  return (
    <>
      <TextField label="Find by player or event" value={search} onChange={onSearch} />
      <p class="muted" role="status">
        {found.length < games.length && `${found.length.toLocaleString('en')} of `}
        {count(games.length, 'game')}
      </p>
      <ul class="entries">
        {found.slice(0, shown).map((game) => (
          <li key={game.id}>
            <a
              class="entry record"
              href={links.game(game.id)}
              ref={game.id === openedId ? opened : null}
              onClick={() => (openedId = game.id)}
            >
              <div>
                <b class="clipped">{lineUp(game)}</b>
                <span class="muted clipped">{occasionOf(game)}</span>
              </div>
              <span class="muted clipped">{`${game.result ? headline(game) : 'Unfinished'} · ${count(game.ply, 'move')}`}</span>
            </a>
          </li>
        ))}
      </ul>
      {found.length > shown && <Button onClick={() => setShown(shown + BATCH)}>Show more</Button>}
    </>
  );
}
