import type { TargetedSubmitEvent, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Seat } from '../../../client';
import { asPlayer, seatToJoin, withMyToken } from '../session/player';
import { useClosed } from '../session/server-info';
import { readStored, store } from '../storage';
import { Button } from '../ui/button';
import { NameField } from '../ui/fields';
import { termsOf } from '../words';
import type { Controls } from './use-controls';

function JoinForm({ game, run, receive, offered }: Controls & { offered: Seat }): VNode {
  const [name, setName] = useState(readStored('name') ?? '');
  const closed = useClosed('players');
  const isInvited = offered.playerId !== null;
  const join = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    store('name', name);
    const body = { name: name.trim() || undefined };
    run((request) => asPlayer(request, (client) => client.joinGame(game.id, body)).then(receive));
  };
  const decline = (): void =>
    run((request) => withMyToken(request, (client) => client.declineGame(game.id)).then(receive));
  if (closed) return <p>{closed}</p>;
  return (
    <form class="field-row" onSubmit={join}>
      <NameField label="Your name" value={name} onChange={setName} />
      <button class="button primary">Take a seat</button>
      {isInvited && <Button onClick={decline}>Decline</Button>}
    </form>
  );
}

function ShareLink(): VNode {
  const input = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  const copy = (): void => {
    input.current?.select();
    // The clipboard API is missing over plain HTTP. Should this fail too, the link is at least selected.
    setCopied(document.execCommand('copy'));
  };
  return (
    <div class="field-row">
      <label class="field">
        <span>Send this link to a friend</span>
        <input ref={input} readOnly value={location.href} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <Button primary onClick={copy}>
        <span aria-live="polite">{isCopied ? 'Copied' : 'Copy'}</span>
      </Button>
      {/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname) && (
        <p class="muted">It works only on this computer. For others, serve with --host 0.0.0.0 and use its name.</p>
      )}
    </div>
  );
}

export function Invitation(controls: Controls): VNode {
  const { game } = controls;
  const offered = seatToJoin(game);
  const warning = (game.clock ?? game.turnSeconds) ? ' Time runs as soon as every seat is taken.' : '';
  return (
    <div class="card stack invitation">
      {termsOf(game) && <p>{`${termsOf(game)}${warning}`}</p>}
      {offered ? <JoinForm {...controls} offered={offered} /> : <ShareLink />}
    </div>
  );
}
