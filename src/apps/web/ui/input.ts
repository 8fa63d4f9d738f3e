import { useLayoutEffect } from 'preact/hooks';

const isWithin = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * One gesture is one action, for every button. The server answers between the halves of a double click, or the repeats
 * of a held key, so each would otherwise act again. Buttons that are meant to repeat are inside `.repeatable`.
 */
export function ignoreRepeatedInput(): void {
  const onClick = (event: MouseEvent): void => {
    if (event.detail === 2 && isWithin(event, 'button') && !isWithin(event, '.repeatable')) swallow(event);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.repeat && /^(Enter|\d)$/.test(event.key) && !isWithin(event, 'input, .repeatable')) swallow(event);
  };
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKeyDown, true);
}

/**
 * Handles a key wherever the focus is, unless a field, a dialog or the focused control has a use for it.
 * `handle` returns whether it used the key.
 */
export function usePageKeys(handle: (key: string) => boolean): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const isModified = event.altKey || event.ctrlKey || event.metaKey;
      if (isModified || event.defaultPrevented || isWithin(event, 'input:not([type=range]), select, dialog')) return;
      if (handle(event.key)) event.preventDefault();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
}
