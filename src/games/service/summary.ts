import { deadlineOf, isArchived, seatToMove, statusOf, type Game } from '../model/game';
import type { Summary } from '../ports/store';

export const hasPerson = ({ seats }: Game): boolean => seats.some(({ kind, left }) => kind === 'human' && !left);

export function memberIdsOf({ created, seats }: Game): string[] {
  if (created.makerId === null) return [];
  const ids = [created.makerId];
  for (const { playerId } of seats) if (playerId !== null && !ids.includes(playerId)) ids.push(playerId);
  return ids;
}

export function summarize(game: Game): Summary {
  const toMove = seatToMove(game);
  return {
    type: game.created.type,
    listed: game.created.listed,
    status: statusOf(game),
    archived: isArchived(game),
    memberIds: memberIdsOf(game),
    turnPlayerId: toMove?.playerId ?? null,
    deadline: deadlineOf(game),
    botKeeps: toMove?.kind !== 'bot' ? null : hasPerson(game) ? 'person' : 'bots',
  };
}
