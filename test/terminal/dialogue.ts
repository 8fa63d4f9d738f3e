// What the console must print.

export const lines = (...each: (string | number)[]) => each.map((line) => `${line}\n`).join('');

export const MENU = lines(
  'Select your game.',
  '1 for Connect Four',
  '2 for Snakes and Ladders',
  '3 for Checkers',
  '4 to quit the program',
);
export const NAMES = lines('Name of player 1?', 'Name of player 2?');
export const AGAIN = lines('Play again? (y/n)');

/** The first player wins down column 1. */
export const FIRST_WINS = '1212121';

export const columnPrompt = (name: string) => `Player ${name}'s turn. Select a column.`;

/** The rows after some columns, top first, drawn here so that no test trusts the server's drawing. */
function rowsAfter(columns: string, [empty, ...chips]: string) {
  const stacks: string[][] = Array.from({ length: 7 }, () => []);
  [...columns].forEach((column, ply) => stacks[Number(column) - 1].push(chips[ply % 2]));
  return [5, 4, 3, 2, 1, 0].map((height) => stacks.map((stack) => stack[height] ?? empty));
}

export const lettersBoard = (columns: string, message = columnPrompt('AB'[columns.length % 2])) =>
  lines('1234567', ...rowsAfter(columns, 'OAB').map((row) => row.join('')), '', message);

export const gridBoardOf =
  (...names: [string, string]) =>
  (columns: string, message = columnPrompt(names[columns.length % 2])) =>
    lines(
      ' |1|2|3|4|5|6|7|',
      ...rowsAfter(columns, ' XO').map((row, index) => `${index + 1}|${row.join('|')}|`),
      `X (red): ${names[0]}, O (yellow): ${names[1]}`,
      '',
      message,
    );

/** Every board from the one after `from` chips to the last, which has `verdict` if the game ends there. */
export function boards(draw: typeof lettersBoard, columns: string, verdict?: string, from = 0) {
  const before = [...columns].map((_, ply) => draw(columns.slice(0, ply)));
  return before.slice(from).join('') + draw(columns, verdict);
}

export const resumeIdIn = (stderr: string) => /--resume (\w+)\n/.exec(stderr)![1];
