// Compiles the Connect Four solver to WebAssembly, and puts it and the opening book in dist.
import { copyFile, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';

const source = fileURLToPath(new URL('../src/search/connect-four', import.meta.url));
const target = fileURLToPath(new URL('../dist/search/connect-four', import.meta.url));

await mkdir(target, { recursive: true });
const { error, stderr } = await asc.main([
  join(source, 'assembly/index.ts'),
  ...['--outFile', join(target, 'solver.wasm')],
  ...['-O3', '--noAssert', '--runtime', 'stub'],
  // The host supplies the memory: it chooses the size of the table, and may share it between threads.
  ...['--importMemory', '--noExportMemory', '--sharedMemory', '--maximumMemory', '65536', '--enable', 'threads'],
]);
if (error) throw new Error(`The solver did not compile:\n${stderr}`, { cause: error });
await copyFile(join(source, 'book.bin'), join(target, 'book.bin'));
