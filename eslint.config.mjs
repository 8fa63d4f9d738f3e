import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

/** For each folder of src, the others that it may import. `types` may be imported as types only. */
const LAYERS = {
  engine: {},
  pdn: { code: ['engine'] },
  'games/model': { code: ['engine'] },
  'games/ports': { types: ['engine', 'games/model'] },
  'games/service': { code: ['engine', 'pdn', 'games/model', 'games/ports'] },
  'games/jobs': { code: ['games/model', 'games/ports', 'games/service'], types: ['engine'] },
  players: {},
  search: { code: ['engine', 'games/ports', 'games/model/refusal'] },
  storage: { code: ['games/ports', 'games/model/refusal', 'players/store'], types: ['games/model', 'engine'] },
  api: { code: ['engine', 'games/model'], types: ['games', 'pdn', 'players'] },
  http: { code: ['api', 'games/model', 'games/service', 'players'], types: ['games', 'engine'] },
  client: { types: ['api'] },
  apps: { code: ['client'] },
};

/** The only folders that may import these packages. The engine and the model import none. */
const PACKAGE_HOMES = { 'better-sqlite3': 'storage/sqlite', pg: 'storage/postgres', express: 'http' };
const PURE = ['engine', 'games/model'];

const SOURCE = join(dirname(fileURLToPath(import.meta.url)), 'src');
const isWithin = (path, folder) => `${path}/`.startsWith(`${folder}/`);
const inSource = (path) => relative(SOURCE, path).replaceAll(sep, '/');

function faultOf(file, target, isType) {
  const layer = Object.keys(LAYERS).find((folder) => isWithin(inSource(file), folder));
  if (!target.startsWith('.')) {
    if (PURE.includes(layer)) return `${layer}/ is pure: it imports no package.`;
    const home = PACKAGE_HOMES[target];
    return home && !isWithin(inSource(file), home) && `Only ${home}/ may import ${target}.`;
  }
  if (!layer) return undefined;
  const { code = [], types = [] } = LAYERS[layer];
  const path = inSource(join(dirname(file), target));
  if ([layer, ...code, ...(isType ? types : [])].some((folder) => isWithin(path, folder))) return undefined;
  return `${layer}/ may import only: ${['itself', ...code, ...types.map((name) => `types of ${name}`)].join(', ')}.`;
}

const layers = {
  create: (context) => ({
    'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration[source]': (node) => {
      const message = faultOf(context.filename, node.source.value, (node.importKind ?? node.exportKind) === 'type');
      if (message) context.report({ node, message });
    },
  }),
};

export default defineConfig(
  globalIgnores(['dist', '**/generated']),
  js.configs.recommended,
  ts.configs.recommended,
  { files: ['**/*.mjs'], rules: { 'no-undef': 'off' } },
  // AssemblyScript has 64-bit integers.
  { files: ['**/assembly/**/*.ts'], rules: { 'no-loss-of-precision': 'off' } },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['**/assembly/**'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // tsoa names a schema after an interface, so an empty one has its use.
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'always' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  { files: ['src/**/*.{ts,tsx}'], plugins: { turnhall: { rules: { layers } } }, rules: { 'turnhall/layers': 'error' } },
);
