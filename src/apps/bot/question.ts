import type { Client, Game, MoveInput } from '../../client';

/** A game's moves as one string. It asks the server only when it has missed a version. */
export class MoveHistory {
  private known = { version: 0, moves: '' };

  constructor(private readonly client: Client) {}

  async of({ id, version, ply, lastEvent, lastMove }: Game): Promise<string> {
    const { known } = this;
    if (version === known.version) return known.moves;
    const isNextMove = version === known.version + 1 && lastEvent.kind === 'moved';
    const moves = isNextMove ? `${known.moves} ${lastMove?.notation}`.trim() : await this.read(id, ply);
    this.known = { version, moves };
    return moves;
  }

  /** Saves a request, for a caller that has just made the game. */
  startWith(moves: string): this {
    this.known = { version: 1, moves };
    return this;
  }

  private async read(id: string, ply: number): Promise<string> {
    const { moves } = ply === 0 ? { moves: [] } : await this.client.listMoves(id);
    return moves
      .slice(0, ply)
      .map(({ notation }) => notation)
      .join(' ');
  }
}

/** A step goes to a next square, whose number is at most 5 away, and a jump goes further. */
const notationOf = (path: readonly number[]): string => path.join(Math.abs(path[1] - path[0]) > 5 ? 'x' : '-');

/** The line that a program reads. */
export function makeQuestion(game: Game, moves: string): string {
  const legalMoves = game.legalMoves.map((move: MoveInput) => ({
    ...move,
    notation: move.path ? notationOf(move.path) : String(move.column),
  }));
  // In ASCII, a name can neither upset a program's decoder nor look like the end of a line.
  return JSON.stringify({ ...game, legalMoves, moves, seat: game.turn }).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
