import type { RefObject, VNode } from 'preact';
import { Button } from '../ui/button';
import { usePageKeys } from '../ui/input';
import type { Stepper } from './use-stepper';

interface StepsProps {
  readonly stepper: Stepper;
  readonly isPlayable: boolean;
  readonly stage: RefObject<HTMLElement | null>;
}

/** The buttons and keys that step through a game. An arrow key with nowhere to step moves the focus to the board. */
export function Steps({ stepper: { target, lastPly, goTo }, isPlayable, stage }: StepsProps): VNode {
  const steps = [
    { key: 'Home', label: 'First position', icon: 'M6 5v14M18 5l-7 7 7 7', to: 0 },
    { key: 'ArrowLeft', label: 'Previous move', icon: 'M15 5l-7 7 7 7', to: Math.max(0, target - 1) },
    { key: 'ArrowRight', label: 'Next move', icon: 'M9 5l7 7-7 7', to: Math.min(lastPly, target + 1) },
    { key: 'End', label: 'Latest position', icon: 'M18 5v14M6 5l7 7-7 7', to: lastPly },
  ];

  usePageKeys((key) => {
    const step = steps.find((each) => each.key === key && each.to !== target);
    const entersBoard = !step && isPlayable && key.startsWith('Arrow');
    if (step) goTo(step.to);
    if (entersBoard) stage.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    return step !== undefined || (entersBoard && stage.current?.querySelector(':focus') !== null);
  });

  return (
    <div class="steps repeatable" role="group" aria-label="Step through the game">
      {steps.map(({ label, icon, to }) => (
        <Button label={label} disabled={to === target} onClick={() => goTo(to)}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={icon} />
          </svg>
        </Button>
      ))}
    </div>
  );
}
