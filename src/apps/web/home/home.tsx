import './home.css';
import type { VNode } from 'preact';
import type { GameTypeId } from '../../../api';
import { links } from '../route';
import { listGames, listMyGames } from '../server/operations';
import { Intro } from '../ui/page';
import { GAME_TYPES } from '../words';
import { Cover } from './cover';
import { GameList } from './game-list';

export function Home(): VNode {
  return (
    <>
      <Intro title="Pull up a chair">Play the computer, a friend by link, or whoever is sitting next to you.</Intro>
      <ul class="shelf">
        {(Object.keys(GAME_TYPES) as GameTypeId[]).map((type) => (
          <li>
            <a class="card box" href={links.newGame(type)}>
              <Cover type={type} />
              <div>
                <h2>{GAME_TYPES[type].name}</h2>
                <p class="muted">{GAME_TYPES[type].pitch}</p>
              </div>
            </a>
          </li>
        ))}
      </ul>
      <div class="lists">
        <GameList
          title="My games"
          list={listMyGames}
          whenEmpty="Games that you start or join will wait for you here."
        />
        <GameList title="In the hall" list={listGames} whenEmpty="Listed games, to join or watch, will appear here." />
      </div>
    </>
  );
}
