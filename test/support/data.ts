import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.env.TURNHALL_TEST_DATA;

/** Public reference data is not part of the project, so the tests that need it run only when told where it is. */
export const testWithData = folder ? test : test.skip;

export const readData = (path: string) => readFileSync(join(folder!, path));
