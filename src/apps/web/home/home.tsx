import './home.css';
import type { VNode } from 'preact';
import { GAME_UIS } from '../boards';
import { links } from '../route';
import { Intro } from '../ui/page';
import { GameList } from './game-list';
import { listHall, listMine } from './lists';

export function Home(): VNode {
  return (
    <>
      <Intro title="Pull up a chair">Play the computer, a friend by link, or whoever is sitting next to you.</Intro>
      <ul class="shelf">
        {Object.entries(GAME_UIS).map(([type, { name, pitch, Cover }]) => (
          <li>
            <a class="card box" href={links.newGame(type)}>
              <Cover />
              <div>
                <h2>{name}</h2>
                <p class="muted">{pitch}</p>
              </div>
            </a>
          </li>
        ))}
      </ul>
      <div class="lists">
        <GameList
          title="My games"
          queryName="mine"
          list={listMine}
          whenEmpty="Games that you start or join will wait for you here."
        />
        <GameList
          title="In the hall"
          queryName="hall"
          list={listHall}
          whenEmpty="Listed games, to join or watch, will appear here."
        />
      </div>
    </>
  );
}
