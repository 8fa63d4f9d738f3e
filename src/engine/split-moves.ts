/** For games whose moves are single digits, which need no separator. */
export const splitDigits = (moves: string): string[] => moves.match(/\d|[^\d\s,]+/g) ?? [];
