import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { newSchema, POSTGRES } from './postgres';

const tasks: (() => unknown)[] = [];

/** Runs when the current test ends, the last one added first. */
export const afterTest = (task: () => unknown) => void tasks.push(task);

afterEach(async () => {
  for (const task of tasks.splice(0).reverse()) await task();
});

/** Makes a fixture when a test first asks for it, and keeps it until the file's last test has ended. */
export function shared<Fixture>(make: () => Promise<Fixture>) {
  const kept: typeof tasks = [];
  afterAll(async () => {
    for (const task of kept.reverse()) await task();
  });
  const makeAndKeep = async () => {
    const earlier = tasks.length;
    const fixture = await make();
    kept.push(...tasks.splice(earlier));
    return fixture;
  };
  let made: Promise<Fixture> | undefined;
  return () => (made ??= makeAndKeep());
}

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'turnhall-'));
  afterTest(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const tempSqlite = () => join(tempFolder(), 'games.db');

export function tempPostgres() {
  const { url, drop } = newSchema();
  afterTest(drop);
  return url;
}

/** A test of either store takes this one. A test of one store takes that store's. */
export const tempDatabase = POSTGRES ? tempPostgres : tempSqlite;
