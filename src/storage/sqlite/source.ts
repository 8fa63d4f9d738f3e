import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { backUp } from './backup';
import { isCurrent, openDatabase } from './database';

/** A file to read. A server of an older release may be using it, so a copy is migrated in its place until `release`. */
export function inCurrentFormat(file: string): { file: string; release: () => void } {
  if (existsSync(file) && isCurrent(file)) return { file, release: () => undefined };
  const folder = mkdtempSync(join(tmpdir(), 'turnhall-'));
  const copy = { file: join(folder, 'copy.db'), release: () => rmSync(folder, { recursive: true, force: true }) };
  try {
    backUp(file, copy.file);
    openDatabase(copy.file).close();
    return copy;
  } catch (error) {
    copy.release();
    throw error;
  }
}
