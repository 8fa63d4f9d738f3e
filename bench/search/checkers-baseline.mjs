// The Checkers engine of the first release, with its hand-made evaluation, as a fixed opponent.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

export const BASELINE = '9044eac';

async function bundle(resolveDir) {
  const contents = `export { choosePath } from './src/search/checkers'; export { deepen } from './src/search/checkers/deepen';`;
  const options = { stdin: { contents, resolveDir }, bundle: true, format: 'esm', target: 'es2022', write: false };
  return import(
    `data:text/javascript;base64,${Buffer.from(buildSync(options).outputFiles[0].contents).toString('base64')}`
  );
}

/** From the checkout that TURNHALL_BASELINE names, or else from this repository's history. */
export async function loadBaseline() {
  if (process.env.TURNHALL_BASELINE) return bundle(resolve(process.env.TURNHALL_BASELINE));
  const folder = mkdtempSync(join(tmpdir(), 'turnhall-baseline-'));
  try {
    const cwd = fileURLToPath(new URL('../..', import.meta.url));
    execFileSync('git', ['archive', '--output', join(folder, 'src.tar'), BASELINE, 'src'], { cwd });
    execFileSync('tar', ['-xf', 'src.tar'], { cwd: folder });
    return await bundle(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
