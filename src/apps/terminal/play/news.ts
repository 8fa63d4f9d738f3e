import type { Game } from '../../../api';

/** What the last seat to act did, where the board alone would leave a player guessing. */
export function newsOf({ lastEvent, lastMove, offer, players }: Game): string | undefined {
  const deeds: Partial<Record<string, string>> = {
    joined: 'joined the game.',
    moved: `played ${lastMove?.notation}.`,
    resigned: 'resigned.',
    'timed-out': 'ran out of time.',
    offered: `offers a ${offer?.kind}. Playing on declines it.`,
    withdrawn: 'withdrew the offer.',
  };
  const deed = deeds[lastEvent.kind];
  const actor = players.find(({ seat }) => seat === lastEvent.seat);
  return deed && actor && `${actor.name} ${deed}`;
}
