import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** A name with only what is safe in a file's name on any system. */
const fileNameOf = (name: string): string => [...name.replace(/[^\p{L}\p{N}-]/gu, '_')].slice(0, 50).join('');

/** Where a program's standard error from one game is kept. */
export const logFileOf = (folder: string, tournament: string, entrant: string, game: number, seat: number): string =>
  join(folder, fileNameOf(tournament), fileNameOf(entrant), `game-${game}-seat-${seat}.log`);

export async function writeLog(file: string, text: Buffer): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, text);
}
