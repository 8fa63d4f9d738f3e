import type { TargetedSubmitEvent, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { recall, remember } from '../memory';
import { joinGame } from '../server/operations';
import { canJoin } from '../server/player';
import { Button } from '../ui/button';
import { NameField } from '../ui/fields';
import type { ControlProps } from './writer';

function JoinForm({ writer }: ControlProps): VNode {
  const [name, setName] = useState(recall('name') ?? '');
  const join = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    remember('name', name);
    writer.change((game) => joinGame(game, name.trim() || undefined));
  };
  return (
    <form class="card invitation" onSubmit={join}>
      <NameField label="Your name" value={name} onChange={setName} />
      <button class="button primary">Take a seat</button>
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
    <div class="card invitation">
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

export const Invitation = (props: ControlProps): VNode =>
  canJoin(props.game) ? <JoinForm {...props} /> : <ShareLink />;
