import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

/** For each folder of src, the others that it may import. `types` may be imported as types only. */
const DIRECTIONS = {
  engine: { code: [] },
  players: { code: [] },
  games: { code: ['engine'] },
  search: { code: ['engine', 'games/search', 'games/refusal'] },
  storage: { code: ['games/store', 'games/refusal', 'players/store'] },
  api: { code: ['games', 'engine'], types: ['players'] },
  http: { code: ['api', 'games', 'players'], types: ['engine'] },
  clients: { code: [], types: ['api'] },
};
const FOLDERS = [...Object.keys(DIRECTIONS), 'cli'];

const importsOf = (paths) => `(\\.\\./)+(${paths.join('|')})(/|$)`;

function directionRule([folder, { code, types = [] }]) {
  const message = `${folder}/ may import only: ${[...code, ...types.map((name) => `types of ${name}`)].join(', ') || 'itself'}.`;
  const others = FOLDERS.filter((name) => name !== folder);
  // A path that ends in `search` names the port in games/: the folder search/ has no index.
  const patterns = [
    { regex: `^(?!${importsOf([folder, 'search$', ...code, ...types])})${importsOf(others)}`, message },
  ];
  if (types.length > 0) patterns.push({ regex: `^${importsOf(types)}`, allowTypeImports: true, message });
  if (folder === 'engine') patterns.push({ regex: '^[^.]', message: 'The engine is pure: it imports no package.' });
  if (folder !== 'storage') patterns.push({ regex: '^better-sqlite3', message: 'Only storage/ knows SQL.' });
  return {
    files: [`src/${folder}/**`],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  globalIgnores(['dist', '**/generated']),
  js.configs.recommended,
  ts.configs.recommended,
  { files: ['**/*.mjs'], rules: { 'no-undef': 'off' } },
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
  Object.entries(DIRECTIONS).map(directionRule),
);
