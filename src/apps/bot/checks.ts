// What can be known to be wrong before any game.
import { ApiError, ClientError, refusalOf, type Client } from '../../client';
import { inShell, syntaxCheckOf } from './processes';
import { Program, within } from './program';

/** A shell's statuses for a file that cannot be run, and for one that is not there. The last is cmd.exe's. */
const CANNOT_START = [126, 127, 9009];
const BAD_SYNTAX = [1, 2];
const TRIAL_MS = 2000;

async function tryOut(words: readonly string[], label: string, badStatuses: readonly number[]): Promise<void> {
  const program = new Program(words);
  await program.loaded();
  program.endInput();
  const status = await within(TRIAL_MS, program.exited);
  await program.end();
  if (!badStatuses.some((bad) => bad === status)) return;
  throw new ClientError(`${label} cannot start: ${program.lastError || `status ${status}`}`);
}

/** Runs a program once with no input, and throws if it cannot start. One that starts and then fails is let through. */
export const checkStart = (words: readonly string[], label: string): Promise<void> =>
  tryOut(words, label, CANNOT_START);

export async function checkCommandLine(line: string, label: string): Promise<void> {
  await tryOut(syntaxCheckOf(line), label, BAD_SYNTAX);
  await checkStart(inShell(line), label);
}

export async function checkPlayer(client: Client, id: string, label: string): Promise<void> {
  const player = await client.getPlayer(id).catch(refusalOf('player-not-found'));
  if (player instanceof ApiError) throw new ClientError(`${label}: the server has no player ${id}.`);
}
