import type { ComponentChildren, VNode } from 'preact';
import { classes } from './classes';

interface ButtonProps {
  readonly children: ComponentChildren;
  readonly onClick: () => void;
  readonly primary?: boolean;
  readonly disabled?: boolean;
  /** For a button that stays on until it is pressed again. */
  readonly pressed?: boolean;
  /** For a button that shows no words, or too few. */
  readonly label?: string;
}

/** Disabled by ARIA alone: a natively disabled button would drop the keyboard's focus between turns. */
export function Button({ children, onClick, primary, disabled, pressed, label }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={classes('button', { primary })}
      aria-disabled={disabled}
      aria-pressed={pressed}
      aria-label={label}
      title={label}
      onClick={disabled ? undefined : onClick}
    >
      {children}
    </button>
  );
}
