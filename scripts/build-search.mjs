// Compiles the two searches to WebAssembly, and puts them and their data files in dist.
import { cp, mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { compileCheckers, compileConnectFour } from './compile.mjs';

const source = (name) => fileURLToPath(new URL(`../src/search/${name}`, import.meta.url));
const target = (name) => fileURLToPath(new URL(`../dist/search/${name}`, import.meta.url));

async function write(name, bytes) {
  await mkdir(dirname(target(name)), { recursive: true });
  await writeFile(target(name), bytes);
}

await write('connect-four/solver.wasm', await compileConnectFour(source('connect-four/assembly/index.ts')));
await write('connect-four/book.gz', gzipSync(await readFile(source('connect-four/book.bin'))));
await write('checkers/search.wasm', await compileCheckers(source('checkers/assembly/index.ts')));
await cp(source('checkers/data'), target('checkers/data'), { recursive: true });
