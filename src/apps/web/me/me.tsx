import './me.css';
import type { TargetedSubmitEvent, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Client, PlayerProfile, RequestOptions } from '../../../client';
import { client } from '../session/client';
import { deleteMyData, hasPlayer, keepPlayer, withMyToken } from '../session/player';
import { useServerInfo } from '../session/server-info';
import { readStored, store } from '../storage';
import { ConfirmButton } from '../ui/confirm';
import { LoadFailure, TaskNotice } from '../ui/failure';
import { TextField } from '../ui/fields';
import { Intro } from '../ui/page';
import { useLoad } from '../ui/use-load';
import { useTask, type Work } from '../ui/use-task';

const ERASURE =
  'Your games in which nobody else sits are deleted, imported ones too. In the others you resign, and your name is removed. This cannot be undone.';

interface OneFieldProps {
  readonly label: string;
  readonly verb: string;
  readonly initial?: string;
  readonly onSubmit: (text: string) => void;
}

function OneFieldForm({ label, verb, initial = '', onSubmit }: OneFieldProps): VNode {
  const [text, setText] = useState(initial);
  const submit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    onSubmit(text.trim());
  };
  return (
    <form class="field-row" onSubmit={submit}>
      <TextField label={label} required maxLength={80} value={text} onChange={setText} />
      <button class="button primary">{verb}</button>
    </form>
  );
}

function RecordTable({ record }: Partial<PlayerProfile>): VNode {
  return (
    <table class="tallies">
      <caption>My record against other people</caption>
      <tr>
        {['Game', 'Won', 'Drawn', 'Lost'].map((heading) => (
          <th scope="col">{heading}</th>
        ))}
      </tr>
      {useServerInfo().gameTypes.map(({ type, name }) => (
        <tr>
          <th scope="row">{name}</th>
          {(['won', 'drawn', 'lost'] as const).map((outcome) => (
            <td>{record?.[type]?.[outcome] ?? 0}</td>
          ))}
        </tr>
      ))}
    </table>
  );
}

/** Null if the server knows no player of mine. */
const ifKnown = <Answer,>(request: RequestOptions, call: (client: Client) => Promise<Answer>): Promise<Answer | null> =>
  withMyToken<Answer | null>(request, call, () => null);

export function MePage(): VNode {
  const [lastChange, setLastChange] = useState({ news: '' });
  const profile = useLoad(
    (request) => ifKnown(request, async (mine) => mine.getPlayer((await mine.getMe()).id)),
    [lastChange],
  );
  const task = useTask();
  const { operatorOnly } = useServerInfo();
  const me = profile.lastValue;
  const change = (news: string, work: Work): void =>
    task.run((request) => work(request).then(() => setLastChange({ news })));

  const rename = (name: string): void =>
    change('Saved. Your next games will have this name.', async (request) => {
      await ifKnown(request, (mine) => mine.renamePlayer('me', { name }));
      store('name', name);
    });
  const signIn = (token: string): void =>
    change('You are signed in.', async (request) => {
      const player = await client.with({ token }).getMe(request);
      keepPlayer({ ...player, token });
      store('name', player.name ?? '');
    });
  const erase = (): void => change('Your data has been deleted.', deleteMyData);

  const name = readStored('name') || (profile.value?.name ?? '');
  return (
    <div class="me">
      <Intro title="Me">There are no accounts. This browser keeps a token that says which seats are yours.</Intro>
      <LoadFailure of={profile} />
      {me !== undefined && (
        <div class="card stack">
          <OneFieldForm key={name} label="My name" verb="Save" initial={name} onSubmit={rename} />
          {operatorOnly?.includes('players') && (
            <OneFieldForm key={me?.id} label="A token from the operator" verb="Sign in" onSubmit={signIn} />
          )}
          <RecordTable record={me?.record} />
          {(hasPlayer() || name) && (
            <div class="row">
              <ConfirmButton
                verb="Delete my data"
                question="Delete all your data?"
                detail={ERASURE}
                onConfirm={erase}
              />
            </div>
          )}
          <TaskNotice of={task} />
          <p role="status">{!task.isBusy && !task.error && lastChange.news}</p>
        </div>
      )}
    </div>
  );
}
