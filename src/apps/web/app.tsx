import './app.css';
import type { ComponentChildren, VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { Archive } from './archive/archive';
import { Home } from './home/home';
import { NewGamePage } from './new-game/new-game';
import { links, useRoute } from './route';
import { GamePage } from './table/game-page';
import { DeadEnd } from './ui/page';

function pageAt(route: string): VNode {
  const [, section = '', name = '', fen] = route.split('/');
  if (section === '') return <Home />;
  if (section === 'new') return <NewGamePage type={name} fen={fen} />;
  if (section === 'games' && /^\w+$/.test(name)) return <GamePage id={name} />;
  if (section === 'archive') return <Archive />;
  return <DeadEnd title="Nothing here">There is no page at this address. Check the link.</DeadEnd>;
}

function Boundary({ children }: { children: ComponentChildren }): ComponentChildren {
  const caught: unknown[] = useErrorBoundary(console.error);
  if (!caught[0]) return children;
  return <DeadEnd title="Something broke">This page could not be shown. Your games are safe; try reloading.</DeadEnd>;
}

export function App(): VNode {
  const route = useRoute();
  return (
    <>
      <header class="masthead">
        <a class="brand" href={links.home}>
          <img src="icon.svg" alt="" width="28" height="28" />
          turnhall
        </a>
        <nav aria-label="Site">
          <a href={links.archive}>Archive</a>
          <a href="docs">API</a>
        </nav>
      </header>
      <main>
        {/* The key gives each address a fresh page, with no state left from the last. */}
        <Boundary key={route}>{pageAt(route)}</Boundary>
      </main>
    </>
  );
}
