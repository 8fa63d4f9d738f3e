import './new-game.css';
import type { TargetedSubmitEvent, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameOptions, GameTypeEntry } from '../../../api';
import { Cover } from '../home/cover';
import { recall, remember } from '../memory';
import { goTo, links } from '../route';
import { createGame, listGameTypes } from '../server/operations';
import { Failure } from '../ui/failure';
import { Select } from '../ui/fields';
import { DeadEnd, Intro } from '../ui/page';
import { useLoad } from '../ui/use-load';
import { useTask } from '../ui/use-task';
import { GAME_TYPES } from '../words';
import { OptionFields } from './options';
import { SeatingFields, seatsFor, type Seating } from './seating';

const TIME_LIMITS: [number | undefined, string][] = [
  [undefined, 'No limit'],
  [30, '30 seconds'],
  [120, '2 minutes'],
  [600, '10 minutes'],
  [86_400, '1 day'],
];
const LISTINGS: [boolean | undefined, string][] = [
  [undefined, 'Automatic'],
  [true, 'Listed'],
  [false, 'Unlisted'],
];

function NewGameForm({ gameType, fen }: { gameType: GameTypeEntry; fen?: string }): VNode {
  const { type, name, minPlayers } = gameType;
  const [seating, setSeating] = useState<Seating>({
    against: 'bot',
    level: 'medium',
    playerCount: minPlayers,
    startsFirst: true,
    names: { 0: recall('name') },
  });
  const [options, setOptions] = useState<GameOptions>({ fen });
  const [turnSeconds, setTurnSeconds] = useState<number | undefined>(undefined);
  const [listed, setListed] = useState<boolean | undefined>(undefined);
  const task = useTask();

  const start = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    remember('name', seating.names[0] ?? '');
    // A FEN that begins with W gives the first move to the second seat.
    const startsFirst = seating.startsFirst !== /^\s*w/i.test(options.fen ?? '');
    const newGame = { type, players: seatsFor(gameType, { ...seating, startsFirst }), options, turnSeconds, listed };
    task.run(() => createGame(newGame).then(({ id }) => goTo(links.game(id))));
  };

  return (
    <div class="new-game">
      <div>
        <Intro title={name}>{GAME_TYPES[type].pitch}</Intro>
        <Cover type={type} />
      </div>
      <form class="card stack" onSubmit={start}>
        <SeatingFields gameType={gameType} seating={seating} onChange={setSeating} />
        <details open={fen !== undefined}>
          <summary>More options</summary>
          <div class="stack">
            <div class="pair">
              <Select label="Time for a turn" choices={TIME_LIMITS} value={turnSeconds} onChange={setTurnSeconds} />
              <Select label="In the hall" choices={LISTINGS} value={listed} onChange={setListed} />
            </div>
            <OptionFields gameType={gameType} options={options} onChange={setOptions} />
          </div>
        </details>
        <Failure error={task.error} />
        <button class="button primary" aria-disabled={task.isBusy}>
          {task.isBusy ? 'Starting…' : 'Start game'}
        </button>
      </form>
    </div>
  );
}

export function NewGamePage({ type, fen }: { type: string; fen?: string }): VNode {
  const { value, error, reload } = useLoad(listGameTypes, []);
  if (!value) return error ? <Failure error={error} onRetry={reload} /> : <p class="muted">Opening the box…</p>;
  const gameType = value.gameTypes.find((each) => each.type === type);
  if (!gameType) return <DeadEnd title="Nothing here">This server has no such kind of game.</DeadEnd>;
  return <NewGameForm gameType={gameType} fen={fen} />;
}
