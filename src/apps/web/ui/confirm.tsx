import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from './button';

interface Question {
  readonly question: string;
  readonly detail?: string;
}

interface ConfirmProps extends Question {
  readonly verb: string;
  /** Tells apart several buttons with one verb. */
  readonly label?: string;
  readonly disabled?: boolean;
  readonly onConfirm: () => void;
}

function Dialog({
  verb,
  question,
  detail,
  disabled,
  onConfirm,
  onClose,
}: ConfirmProps & { onClose: () => void }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (): void => dialog.current?.close();
  return (
    <dialog ref={dialog} class="card" aria-label={question} onClose={onClose}>
      <div class="stack">
        <h2>{question}</h2>
        {detail && <p>{detail}</p>}
        <div class="row">
          <Button onClick={close}>Cancel</Button>
          <Button primary disabled={disabled} onClick={() => (close(), onConfirm())}>
            {verb}
          </Button>
        </div>
      </div>
    </dialog>
  );
}

/** A button for what cannot be undone. If its question changes while it is being asked, the dialog closes. */
export function ConfirmButton(props: ConfirmProps): VNode {
  const [asked, setAsked] = useState<string | null>(null);
  if (asked !== null && asked !== props.question) setAsked(null);
  return (
    <>
      <Button label={props.label} disabled={props.disabled} onClick={() => setAsked(props.question)}>
        {props.verb}
      </Button>
      {asked === props.question && <Dialog {...props} onClose={() => setAsked(null)} />}
    </>
  );
}
