// A program and its children, as the operating system sees them.
import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

const IS_WINDOWS = process.platform === 'win32';
/** The database's address may hold a password. */
const SECRETS = /^TURNHALL_(.*TOKEN|DB)$/i;
/**
 * Leaves a watchdog in the program's process group, then becomes the program. Descriptor 3 is a pipe from this
 * process, so the watchdog ends the group when this process dies, even by SIGKILL.
 */
const WITH_WATCHDOG = '( (read -r line <&3; kill -s KILL 0) >/dev/null 2>&1 & ); exec 3<&-; exec "$@"';

/** The words that have the system's shell run a command line. */
export const inShell = (line: string): string[] =>
  IS_WINDOWS ? ['cmd.exe', '/d', '/s', '/c', `"${line}"`] : ['/bin/sh', '-c', line];

/** The words that check a command line's syntax without running it. Only /bin/sh can. */
export const syntaxCheckOf = (line: string): string[] => (IS_WINDOWS ? inShell('rem') : ['/bin/sh', '-n', '-c', line]);

/** Starts a program in a process group of its own, with no token in its environment. */
export function startGroup(words: readonly string[]): ChildProcessWithoutNullStreams {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !SECRETS.test(name)));
  if (IS_WINDOWS) return spawn(words[0], words.slice(1), { env, windowsVerbatimArguments: words[0] === 'cmd.exe' });
  const stdio = ['pipe', 'pipe', 'pipe', 'pipe'] satisfies 'pipe'[];
  return spawn('/bin/sh', ['-c', WITH_WATCHDOG, 'turnhall', ...words], { env, stdio, detached: true });
}

/** A file of each of a process's threads. There are none once it has ended, or on any system but Linux. */
function readThreads(pid: number, file: string): string[] {
  try {
    return readdirSync(`/proc/${pid}/task`).map((id) => readFileSync(`/proc/${pid}/task/${id}/${file}`, 'latin1'));
  } catch {
    return [];
  }
}

/** A process and its descendants, also those that have left its group. */
function familyOf(pid: number): number[] {
  const children = readThreads(pid, 'children').join(' ').match(/\d+/g) ?? [];
  return [pid, ...children.map(Number).flatMap(familyOf)];
}

/** For each thread, the fields of its `stat` after its name, which may have spaces. */
const statsOf = (pid: number): string[][] =>
  readThreads(pid, 'stat').map((stat) => stat.slice(stat.lastIndexOf(')') + 2).split(' '));

const STATE = 0;
const START_TIME = 19;

/** Whether all of a family's threads are waiting for something, such as input. Only Linux can tell. */
export function isIdle(pid: number): boolean {
  const threads = familyOf(pid).flatMap(statsOf);
  return threads.length > 0 && threads.every((fields) => !'RD'.includes(fields[STATE]));
}

/** An id alone is not enough to find a process later, since ids are used again. */
export interface KnownProcess {
  readonly pid: number;
  readonly startTime?: string;
}

const identify = (pid: number): KnownProcess => ({ pid, startTime: statsOf(pid).at(0)?.[START_TIME] });

export const descendantsOf = (pid: number): KnownProcess[] => familyOf(pid).slice(1).map(identify);

/** Ends a process group, and the groups that any of its descendants have made. */
export function killGroup(pid: number, descendants: readonly KnownProcess[]): void {
  if (IS_WINDOWS) return void spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  const living = descendants.filter((known) => known.startTime && known.startTime === identify(known.pid).startTime);
  for (const leader of [pid, ...living.map((known) => known.pid)]) {
    try {
      process.kill(-leader, 'SIGKILL');
    } catch {
      // It has ended already, or leads no group.
    }
  }
}
