// Turns TypeScript into JavaScript for Jest. esbuild does it about ten times faster than the compiler.
import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';

const options = {
  loader: 'ts',
  format: 'cjs',
  target: 'node20',
  sourcemap: 'external',
  tsconfigRaw: readFileSync(new URL('../../tsconfig.json', import.meta.url), 'utf8'),
  // Jest loads CommonJS modules only through require.
  supported: { 'dynamic-import': false },
};

export default { process: (source, sourcefile) => transformSync(source, { ...options, sourcefile }) };
