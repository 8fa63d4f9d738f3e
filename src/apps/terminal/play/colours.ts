import type { GameTypeId } from '../../../api';

const RED = 31;
const GREEN = 32;
const YELLOW = 33;
const BLUE = 34;
const MAGENTA = 35;
const CYAN = 36;

interface Palette {
  /** The lines that belong to the drawing, so that no letter of a name is taken for a piece. */
  readonly rows: RegExp;
  readonly marks: readonly (readonly [RegExp, number])[];
}

const PALETTES: Partial<Record<GameTypeId, Palette>> = {
  'connect-four': {
    rows: /^\d\|.*\|$/gm,
    marks: [
      [/X/g, RED],
      [/O/g, YELLOW],
    ],
  },
  'snakes-and-ladders': {
    rows: /^[|+].*[|+]$/gm,
    marks: [
      [/[H^]+/g, GREEN],
      [/[=v]+/g, RED],
      [/P[14]/g, CYAN],
      [/P[25]/g, MAGENTA],
      [/P[36]/g, BLUE],
    ],
  },
  checkers: {
    rows: /^\|.*\|$/gm,
    marks: [
      [/b[ \d]\d/gi, RED],
      [/w[ \d]\d/gi, CYAN],
    ],
  },
};

export function paintBoard(type: GameTypeId, board: string): string {
  const palette = PALETTES[type];
  if (!palette) return board;
  return board.replace(palette.rows, (row) =>
    palette.marks.reduce((painted, [mark, colour]) => painted.replace(mark, `\x1b[1;${colour}m$&\x1b[0m`), row),
  );
}
