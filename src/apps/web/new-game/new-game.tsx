import './new-game.css';
import type { TargetedSubmitEvent, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameOptions, GameTypeEntry } from '../../../client';
import { GAME_UIS } from '../boards';
import { goTo, links, useQuery } from '../route';
import { asPlayer } from '../session/player';
import { useClosed, useServerInfo } from '../session/server-info';
import { readStored, store } from '../storage';
import { TaskNotice } from '../ui/failure';
import { DeadEnd, Intro } from '../ui/page';
import { useTask } from '../ui/use-task';
import { SeatingFields, seatsFor, type Seating } from './seating';
import { TermsFields, type Terms } from './terms';

function NewGameForm({ gameType }: { gameType: GameTypeEntry }): VNode {
  const { type, minPlayers, defaultOptions } = gameType;
  const ui = GAME_UIS[type];
  const botsClosed = useClosed('bots');
  const [seating, setSeating] = useState<Seating>({
    against: botsClosed ? 'local' : 'bot',
    level: 'medium',
    playerCount: minPlayers,
    startsFirst: true,
    names: { 0: readStored('name') },
  });
  const [givenOptions] = useQuery('options');
  const [options, setOptions] = useState(() => JSON.parse(givenOptions || '{}') as GameOptions);
  const [terms, setTerms] = useState<Terms>({});
  const closed = useClosed(seating.against === 'bot' && 'bots', seating.against === 'friend' && 'players');
  const task = useTask();

  const start = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    if (closed) return;
    store('name', seating.names[0] ?? '');
    const startsFirst = seating.startsFirst === ((ui.firstSeat?.(options) ?? 1) === 1);
    const newGame = { type, players: seatsFor(gameType, { ...seating, startsFirst }), options, ...terms };
    task.run(async (request) => {
      const { id } = await asPlayer(request, (client) => client.createGame(newGame));
      goTo(links.game(id));
    });
  };

  return (
    <form class="card stack" onSubmit={start}>
      <SeatingFields gameType={gameType} seating={seating} onChange={setSeating} />
      <details open={givenOptions !== ''}>
        <summary>More options</summary>
        <div class="stack">
          <TermsFields terms={terms} onChange={setTerms} />
          {ui.Options && <ui.Options defaults={defaultOptions} options={options} onChange={setOptions} />}
        </div>
      </details>
      <TaskNotice of={task} />
      {closed ? (
        <p class="notice" role="status">
          {closed}
        </p>
      ) : (
        <button class="button primary" aria-disabled={task.isBusy}>
          {task.isBusy ? 'Starting…' : 'Start game'}
        </button>
      )}
    </form>
  );
}

export function NewGamePage({ type }: { type: string }): VNode {
  const gameType = useServerInfo().gameTypes.find((each) => each.type === type);
  const closed = useClosed('games');
  if (!gameType) return <DeadEnd title="Nothing here">This server has no such kind of game.</DeadEnd>;
  if (closed) return <DeadEnd title={gameType.name}>{closed}</DeadEnd>;
  const { pitch, Cover } = GAME_UIS[gameType.type];
  return (
    <div class="new-game">
      <div>
        <Intro title={gameType.name}>{pitch}</Intro>
        <Cover />
      </div>
      <NewGameForm gameType={gameType} />
    </div>
  );
}
