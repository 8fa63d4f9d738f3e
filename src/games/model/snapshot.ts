import { gameTypes, type GameState } from '../../engine/registry';
import { isTakeback, type GameEvent } from './events';
import type { Game } from './game';

/** The log is read in blocks of this many versions. The first version of a block has a checkpoint. */
export const BLOCK_SIZE = 32;

type Snapshot = Omit<Game, 'id' | 'position'> & { readonly position: { state: GameState; ply: number } };

export function makeSnapshot(game: Game): string {
  const { state, ply } = game.position;
  return JSON.stringify({ ...game, id: undefined, position: { state, ply } });
}

/** Throws if the text is not a snapshot of that version. */
export function parseSnapshot(id: string, version: number, text: string): Game {
  const snapshot = JSON.parse(text) as Snapshot;
  if (snapshot.version !== version) throw new Error('The snapshot is of another version.');
  const { state, ply } = snapshot.position;
  return Object.assign(snapshot, { id, position: gameTypes[snapshot.created.type].restore(state, ply) });
}

/** Whether a snapshot is kept beside the event, so that any version is a short fold away that needs no history. */
export const needsCheckpoint = ({ version, position }: Game, event: GameEvent): boolean =>
  version === 1 ? position.ply > BLOCK_SIZE : version % BLOCK_SIZE === 1 || isTakeback(event);
