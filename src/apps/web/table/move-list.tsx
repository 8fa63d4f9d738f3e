import './move-list.css';
import type { TargetedKeyboardEvent, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Game, Move } from '../../../api';
import { Disc } from '../boards/disc';
import { pdnAddress } from '../server/operations';
import { Button } from '../ui/button';
import { journeyOf, lineUp, nameOf, occasionOf } from '../words';
import type { Review } from './use-review';

interface MoveListProps {
  readonly game: Game;
  readonly moves: readonly Move[];
  readonly review: Review;
}

const stepsFrom = (ply: number, last: number): { key: string; label: string; icon: string; to: number }[] => [
  { key: 'Home', label: 'First position', icon: 'M6 5v14M18 5l-7 7 7 7', to: 0 },
  { key: 'ArrowLeft', label: 'Previous move', icon: 'M15 5l-7 7 7 7', to: Math.max(0, ply - 1) },
  { key: 'ArrowRight', label: 'Next move', icon: 'M9 5l7 7-7 7', to: Math.min(last, ply + 1) },
  { key: 'End', label: 'Latest position', icon: 'M18 5v14M6 5l7 7-7 7', to: last },
];

export function MoveList({ game, moves, review }: MoveListProps): VNode {
  const scroller = useRef<HTMLDivElement>(null);
  const ply = review.ply ?? game.ply;
  const steps = stepsFrom(ply, game.ply);
  const hasPairs = game.type !== 'snakes-and-ladders';
  // A problem may begin with the second seat, in the middle of a pair.
  const numberOf = (move: Move): number => (hasPairs ? Math.ceil((move.ply + moves[0].seat - 1) / 2) : move.ply);

  useLayoutEffect(() => {
    const list = scroller.current;
    const current = list?.querySelector<HTMLElement>('[aria-current="true"]');
    // `scrollIntoView` would scroll the page too, and take the board out of sight.
    list?.scrollTo({ top: current ? current.offsetTop - list.clientHeight / 3 : 0 });
    if (list?.contains(document.activeElement)) current?.focus({ preventScroll: true });
  }, [ply, moves.length]);

  const onKeyDown = (event: TargetedKeyboardEvent<HTMLElement>): void => {
    const step = steps.find(({ key }) => key === event.key);
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    review.goTo(step.to);
  };

  return (
    <section class="card moves" aria-label="Moves" onKeyDown={onKeyDown}>
      <header>
        <h2>Moves</h2>
        {steps.map(({ label, icon, to }) => (
          <Button label={label} disabled={to === ply} onClick={() => review.goTo(to)}>
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d={icon} />
            </svg>
          </Button>
        ))}
      </header>
      {occasionOf(game) && <p class="muted">{occasionOf(game)}</p>}
      <div class="scroller" ref={scroller} tabIndex={moves.length === 0 && game.comment ? 0 : undefined}>
        {game.comment && <p class="comment">{game.comment}</p>}
        {game.ply === 0 && <p class="muted">No moves yet.</p>}
        <ol class={hasPairs ? 'pairs' : undefined}>
          {moves.map((move) => (
            <li>
              <button
                type="button"
                class={`move by-${move.seat}`}
                data-number={numberOf(move)}
                tabIndex={move.ply === Math.max(1, ply) ? 0 : -1}
                aria-current={move.ply === ply}
                onClick={() => review.goTo(move.ply)}
              >
                <Disc type={game.type} seat={move.seat} />
                <span class="unseen">{nameOf(game, move.seat)}</span>
                <b>{move.notation}</b>
                {'value' in move && journeyOf(move)}
              </button>
              {move.comment && <p class="comment">{move.comment}</p>}
            </li>
          ))}
        </ol>
      </div>
      {game.type === 'checkers' && (
        <a href={pdnAddress(game)} download={`${lineUp(game)}.pdn`}>
          Download as PDN
        </a>
      )}
    </section>
  );
}
