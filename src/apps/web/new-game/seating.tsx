import type { VNode } from 'preact';
import type { BotLevel, GameTypeEntry, NewSeat } from '../../../client';
import { GAME_UIS } from '../boards';
import { range } from '../range';
import { bindTo, NameField, Segments } from '../ui/fields';

export interface Seating {
  readonly against: 'bot' | 'friend' | 'local';
  readonly level: BotLevel;
  readonly playerCount: number;
  readonly startsFirst: boolean;
  /** Mine first, then those of the people who share the screen. */
  readonly names: Readonly<Record<number, string | undefined>>;
}

const OPPONENTS: [Seating['against'], string][] = [
  ['bot', 'Computer'],
  ['friend', 'By link'],
  ['local', 'One screen'],
];
const LEVELS: Record<BotLevel, string> = {
  random: 'Random',
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  expert: 'Expert',
};
const BOT_NAMES = ['Adder', 'Boa', 'Cobra', 'Mamba', 'Viper'];
const ORDERS: [boolean, string][] = [
  [true, 'First'],
  [false, 'Last'],
];

/** Where the bots only roll, their level makes no difference. */
const hasLevels = ({ type }: GameTypeEntry): boolean => !GAME_UIS[type].hasDice;

export function seatsFor(gameType: GameTypeEntry, seating: Seating): NewSeat[] {
  const { against, level, playerCount, startsFirst, names } = seating;
  const person = (index: number): NewSeat => ({ name: names[index]?.trim() || undefined });
  const others = range(1, playerCount - 1).map((index): NewSeat => {
    if (against === 'local') return person(index);
    if (against === 'friend') return { open: true };
    return { bot: level, name: hasLevels(gameType) ? `${LEVELS[level]} bot` : BOT_NAMES[index - 1] };
  });
  return startsFirst || against === 'local' ? [person(0), ...others] : [...others, person(0)];
}

interface SeatingProps {
  readonly gameType: GameTypeEntry;
  readonly seating: Seating;
  readonly onChange: (seating: Seating) => void;
}

export function SeatingFields({ gameType, seating, onChange }: SeatingProps): VNode {
  const { against, playerCount, names } = seating;
  const bind = bindTo(seating, onChange);
  const counts = range(gameType.minPlayers, gameType.maxPlayers).map((count) => [count, String(count)] as const);
  const sharesScreen = against === 'local';
  return (
    <>
      <Segments label="Opponent" choices={OPPONENTS} {...bind('against')} />
      {against === 'bot' && hasLevels(gameType) && (
        <Segments label="Level" choices={Object.entries(LEVELS) as [BotLevel, string][]} {...bind('level')} />
      )}
      {counts.length > 1 && <Segments label="Players" choices={counts} {...bind('playerCount')} />}
      <div class="pair">
        {range(0, sharesScreen ? playerCount - 1 : 0).map((index) => (
          <NameField
            label={sharesScreen ? `Player ${index + 1}` : 'Your name'}
            value={names[index] ?? ''}
            onChange={(name) => onChange({ ...seating, names: { ...names, [index]: name } })}
          />
        ))}
        {!sharesScreen && <Segments label="You move" choices={ORDERS} {...bind('startsFirst')} />}
      </div>
    </>
  );
}
