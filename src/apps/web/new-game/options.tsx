import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameOptions, GameTypeEntry, Jump } from '../../../api';
import { Checkbox, Select, TextField } from '../ui/fields';

interface OptionsProps {
  readonly gameType: GameTypeEntry;
  /** Only what the player has changed. The server fills in the rest, and judges it all. */
  readonly options: GameOptions;
  readonly onChange: (options: GameOptions) => void;
}

type Bind = <Name extends keyof GameOptions>(
  name: Name,
) => { value: GameOptions[Name]; onChange: (value: GameOptions[Name]) => void };

const binder =
  ({ gameType, options, onChange }: OptionsProps): Bind =>
  (name) => ({
    value: options[name] ?? gameType.defaultOptions[name],
    onChange: (value) => onChange({ ...options, [name]: value }),
  });

const LAYOUTS: [GameOptions['layout'], string][] = [
  ['random', 'Random'],
  ['classic', 'Classic'],
  ['custom', 'My own'],
];
const FINISHES: [GameOptions['finish'], string][] = [
  ['bounce', 'Bounces'],
  ['stay', 'Stays put'],
  ['overshoot', 'Wins'],
];
const STARTS: [GameOptions['start'], string][] = [
  [undefined, 'Automatic'],
  [0, 'Off board'],
  [1, 'Square 1'],
];
const DICE: [GameOptions['dice'], string][] = [
  ['server', 'On screen'],
  ['manual', 'A real die'],
];

const parseJumps = (text: string): Jump[] =>
  [...text.matchAll(/(\d+)-(\d+)/g)].map(([, from, to]) => ({ from: Number(from), to: Number(to) }));

function JumpsField(props: { label: string; example: string; onChange: (jumps: Jump[]) => void }): VNode {
  const [text, setText] = useState('');
  return (
    <TextField
      label={props.label}
      placeholder={props.example}
      pattern="\s*(\d+-\d+([,\s]+|$))*"
      title={`Pairs of squares, such as ${props.example}`}
      value={text}
      onChange={(typed) => {
        setText(typed);
        props.onChange(parseJumps(typed));
      }}
    />
  );
}

function SnakesAndLaddersOptions(props: OptionsProps): VNode {
  const { options, onChange } = props;
  const bind = binder(props);
  return (
    <>
      <div class="pair">
        <Select
          label="Board"
          choices={LAYOUTS}
          value={bind('layout').value}
          onChange={(layout) => onChange({ ...options, layout, ladders: undefined, snakes: undefined })}
        />
        <Select label="Tokens start" choices={STARTS} {...bind('start')} value={options.start} />
        {options.layout === 'custom' && (
          <>
            <JumpsField label="Ladders" example="4-14, 28-84" {...bind('ladders')} />
            <JumpsField label="Snakes" example="16-6, 98-78" {...bind('snakes')} />
          </>
        )}
        <Select label="A roll past 100" choices={FINISHES} {...bind('finish')} />
        <Select label="Dice" choices={DICE} {...bind('dice')} />
      </div>
      <Checkbox label="Three sixes send you back to the start" {...bind('threeSixes')} />
      <Checkbox label="A six rolls again" {...bind('extraRollOnSix')} />
      <TextField
        label="Seed, to repeat a board and its rolls"
        placeholder="None"
        pattern="\d{1,10}"
        title="A whole number"
        value={String(options.seed ?? '')}
        onChange={(text) =>
          onChange({ ...options, seed: /\d/.test(text) ? Number(text.replace(/\D/g, '')) : undefined })
        }
      />
    </>
  );
}

function CheckersOptions(props: OptionsProps): VNode {
  const { options, onChange } = props;
  const bind = binder(props);
  return (
    <>
      <Checkbox label="Captures are compulsory" {...bind('forcedCapture')} />
      <Checkbox label="Repetition or no progress is a draw" {...bind('automaticDraws')} />
      <TextField
        label="Starting position, as FEN"
        placeholder="B:W21-32:B1-12"
        value={options.fen ?? ''}
        onChange={(fen) => onChange({ ...options, fen: fen || undefined })}
      />
    </>
  );
}

export function OptionFields(props: OptionsProps): VNode | null {
  if (props.gameType.type === 'snakes-and-ladders') return <SnakesAndLaddersOptions {...props} />;
  return props.gameType.type === 'checkers' ? <CheckersOptions {...props} /> : null;
}
