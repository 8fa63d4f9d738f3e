import type { VNode } from 'preact';
import { explain } from '../ui/failure';
import { DeadEnd } from '../ui/page';
import { Table } from './table';
import { useLiveGame } from './use-live-game';

export function GamePage({ id }: { id: string }): VNode {
  const live = useLiveGame(id);
  if (live.error) return <DeadEnd title="No game to show">{explain(live.error)}</DeadEnd>;
  if (live.versions.length > 0) return <Table live={live} />;
  if (!live.isConnected) {
    return <DeadEnd title="No answer">The server cannot be reached. The game will appear as soon as it can.</DeadEnd>;
  }
  return <p class="muted">Setting up the board…</p>;
}
