import './archive.css';
import type { TargetedEvent, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ImportReport } from '../../../api';
import { importPdn } from '../server/operations';
import { Button } from '../ui/button';
import { Failure } from '../ui/failure';
import { Intro } from '../ui/page';
import { useLoad } from '../ui/use-load';
import { useTask } from '../ui/use-task';
import { count } from '../words';
import { Catalogue } from './catalogue';
import { loadGames } from './load-games';

interface View {
  readonly file?: { readonly name: string; readonly report: ImportReport };
  readonly search: string;
}

/** Outlives the page, so that coming back from a game finds the same file and the same search. */
let lastView: View = { search: '' };

function Report({ imported, rejected }: ImportReport): VNode {
  const summary = `${count(imported.length, 'game')} imported`;
  if (rejected.length === 0) return <p>{summary}.</p>;
  return (
    <details class="rejections" open={rejected.length <= 5}>
      <summary>{`${summary}, ${count(rejected.length, 'record')} rejected.`}</summary>
      <ul>
        {rejected.map(({ index, line, detail }) => (
          <li>
            <b>{`Record ${index}, line ${line}:`}</b> {detail}
          </li>
        ))}
      </ul>
    </details>
  );
}

export function Archive(): VNode {
  const [{ file, search }, setView] = useState(lastView);
  const show = (view: View): void => setView((lastView = view));
  const task = useTask();
  const { value, error, reload } = useLoad(
    async (signal) => ({ file, games: await loadGames(file?.report, signal) }),
    [file],
  );
  const games = value && value.file === file ? value.games : undefined;

  const open = ({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void => {
    const chosen = input.files?.[0];
    if (!chosen) return;
    task.run(async () => {
      const report = await importPdn(await chosen.arrayBuffer());
      show({ file: { name: chosen.name, report }, search: '' });
    });
    // Otherwise choosing the same file again, once it is mended, would do nothing.
    input.value = '';
  };

  return (
    <div class="archive">
      <Intro title="Checkers archive">Open a PDN file to step through its games, or to play on from a problem.</Intro>
      <div class="card stack">
        <div class="row">
          <h2>{file?.name ?? 'My Checkers games'}</h2>
          {file && <Button onClick={() => show({ search: '' })}>Close file</Button>}
          <label class="button primary opener">
            {task.isBusy ? 'Importing…' : 'Open a file'}
            <input class="unseen" type="file" disabled={task.isBusy} onChange={open} />
          </label>
        </div>
        <Failure error={task.error} />
        <Failure error={error} onRetry={reload} />
        <div role="status">{file && <Report {...file.report} />}</div>
        {!games && !error && <p class="muted empty">Fetching the games…</p>}
        {games?.length === 0 && <p class="muted empty">No games here yet.</p>}
        {games?.[0] && <Catalogue games={games} search={search} onSearch={(search) => show({ file, search })} />}
      </div>
    </div>
  );
}
