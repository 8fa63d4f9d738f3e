import { existsSync, readFileSync, readlinkSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempFolder } from '../support/cleanup';
import { eventually } from '../support/eventually';

export const DOCS = join(__dirname, '../../docs');

const FIRST_COLUMN = `while read -r line; do rest=\${line#*'"legalMoves":[{"column":'}; echo "\${rest%%,*}"; done`;
const CHILD = 'sleep 600 & echo $! >> pids';

/** Shell scripts start in a millisecond, so a test can afford many. */
const SCRIPTS = {
  well: `exec python3 '${DOCS}/program.py'`,
  first: FIRST_COLUMN,
  stubborn: `trap '' TERM INT HUP; ${FIRST_COLUMN}; ${CHILD}; wait`,
  parent: `${CHILD}; setsid ${CHILD}; ${FIRST_COLUMN}`,
  crash: `${CHILD}; read -r line; echo 'Segmentation is not my fault' >&2; exit 3`,
  hang: `trap '' TERM INT HUP; ${CHILD}; read -r line; echo asked >> asked; wait`,
  flood: 'read -r line; yes >&2 & echo $! >> pids; exec cat /dev/zero',
  junk: `read -r line; printf 'Hello \\033[2J\\377\\n'; ${FIRST_COLUMN}`,
  illegal: 'while read -r line; do echo 8; done',
  /** It waits for a file before each move. */
  gated: FIRST_COLUMN.replace('do ', 'do echo asked >> asked; until [ -e go ]; do sleep 0.05; done; '),
  record: FIRST_COLUMN.replace('do ', `do printf '%s\\n' "$line" >> lines; env > env; `),
};

/** Its folder tells a program from a later process with the same id. */
function isRunningIn(folder: string, pid: string) {
  try {
    return readlinkSync(`/proc/${pid}/cwd`) === folder;
  } catch {
    return false;
  }
}

/** A folder of Connect Four programs, such as `./crash`, that write down their own and their children's ids. */
export function programFolder() {
  const cwd = realpathSync(tempFolder());
  for (const [name, script] of Object.entries(SCRIPTS)) {
    writeFileSync(join(cwd, name), `#!/bin/sh\necho $$ >> pids\n${script}\n`, { mode: 0o755 });
  }
  const read = (file: string) => (existsSync(join(cwd, file)) ? readFileSync(join(cwd, file), 'utf8') : '');
  const lines = (file: string) => read(file).split('\n').slice(0, -1);
  return {
    cwd,
    read,
    lines,
    write: (file: string, text: string | Buffer = '') => writeFileSync(join(cwd, file), text),
    untilAsked: (times = 1) => eventually(() => expect(lines('asked').length).toBeGreaterThanOrEqual(times)),
    async expectNoProcessLeft() {
      expect(lines('pids')).not.toEqual([]);
      await eventually(() => expect(lines('pids').filter((pid) => isRunningIn(cwd, pid))).toEqual([]));
    },
  };
}
