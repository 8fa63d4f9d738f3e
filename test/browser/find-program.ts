import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path in the variable, else the first of the names that is on PATH. */
export function findProgram(variable: string, names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const path = process.env[variable] ?? onPath;
  if (!path) throw new Error(`${names[0]} is not on PATH. Install it, or set ${variable} to its path.`);
  return path;
}
