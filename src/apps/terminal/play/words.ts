import type { ApiError, Game } from '../../../client';

export const nameOf = ({ players }: Game, seat: number): string => players[seat - 1].name;

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** A refusal's first sentence gives the cause. The rest names routes, which a player has no use for. */
export const reasonOf = ({ detail }: ApiError): string => detail.split(/(?<=\.) /)[0];

/** As `4:05`, or `26:04:05` with hours. */
export function clockTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = [...(hours > 0 ? [hours] : []), minutes, seconds % 60];
  return parts.map((part, index) => String(part).padStart(index > 0 ? 2 : 1, '0')).join(':');
}
