import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import ts from 'typescript-eslint';
import { allowedImports } from './scripts/allowed-imports.js';

// Imports point one way: a folder of src may import only the layers before it. Any other folder is a feature.
const LAYERS = ['database', 'event-sourcing', 'api', 'receipts', 'games', 'admin'];
const FEATURES = readdirSync('src', { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && ![...LAYERS, 'cli', 'lib'].includes(entry.name))
  .map(({ name }) => name);

// The features that a feature, or the last layer, is built on.
const BUILT_ON = {
  hiding: ['players'],
  lobby: ['hiding'],
  daily: ['contest', 'matches', 'players', 'hiding'],
  tournaments: ['contest', 'matches', 'players'],
  exports: ['contest', 'duel', 'pairs', 'matches', 'players', 'daily', 'tournaments'],
  admin: ['hiding', 'exports'],
};

/** Each rule lists what is allowed, so nothing forbidden can be reached through another file either. */
function importRules(folder, below) {
  // What `api` and the layers above it serve is typed by the schema, which has the types of every feature.
  const files = below.includes('event-sourcing') ? ['refusal', 'schema.generated'] : ['refusal'];
  const folders = [folder, ...below];
  const outsideSource = folder === 'database' ? ['migrations/'] : [];
  const rule = (allowed, packages) => ({ 'cowbell/imports': ['error', { allowed, packages }] });
  const ignores = ['**/*.spec.ts', '**/*.fixture.ts'];
  const everywhere = [...folders.map((each) => `src/${each}/`), ...files.map((each) => `src/${each}.js`)];
  const pure = [...folders.map((each) => `src/${each}/domain/`), 'src/refusal.js'];
  return [
    { files: [`src/${folder}/**/*.ts`], ignores, rules: rule([...everywhere, ...outsideSource]) },
    // A domain also runs in a browser.
    { files: [`src/${folder}/domain/**/*.ts`], ignores, rules: rule(pure, BROWSER_PACKAGES) },
  ];
}
const BROWSER_PACKAGES = ['@exodus/bytes', '@noble/curves', '@noble/hashes', 'canonicalize', 'valibot'];

const importDirection = [
  { plugins: { cowbell: { rules: { imports: allowedImports } } } },
  ...LAYERS.flatMap((layer, index) =>
    importRules(layer, [...LAYERS.slice(0, index), ...(BUILT_ON[layer] ?? [])]),
  ),
  ...FEATURES.flatMap((feature) =>
    importRules(feature, [...LAYERS.slice(0, -1), ...(BUILT_ON[feature] ?? [])]),
  ),
  { files: ['src/refusal.ts'], rules: { 'cowbell/imports': ['error', { allowed: [], packages: [] }] } },
  { files: ['migrations/*.ts'], rules: { 'cowbell/imports': ['error', { allowed: ['migrations/'] }] } },
];

const globals = (...names) => ({ globals: Object.fromEntries(names.map((name) => [name, 'readonly'])) });

export default defineConfig(
  { ignores: ['dist', 'coverage', '**/*.generated.ts'] },
  js.configs.recommended,
  {
    files: ['**/*.{js,cjs}'],
    languageOptions: globals('console', 'process', 'URL', 'AbortController', 'setTimeout', 'clearTimeout'),
  },
  {
    files: ['playground/*.js'],
    languageOptions: globals('crypto', 'document', 'fetch', 'location', 'localStorage', 'sessionStorage'),
  },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      // An entity's class only describes its table: rows are plain objects of that shape.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
    },
  },
  importDirection,
  {
    files: ['web/src/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '/src/(?![\\w-]+/(domain/|views\\.js$)|lib/|(refusal|verifier)\\.js$)',
              message:
                'The web client shares only pure code with the server: the domains, the views and the library.',
            },
          ],
        },
      ],
      'no-restricted-properties': [
        'error',
        ...['subtle', 'randomUUID'].map((property) => ({ property, message: 'Plain HTTP has none.' })),
      ],
    },
  },
  {
    files: ['src/*/domain/**/*.ts'],
    ignores: ['**/*.spec.ts', '**/fuzz.fixture.ts'],
    rules: {
      'no-restricted-globals': ['error', 'process', 'Buffer', 'crypto', 'performance'],
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'MemberExpression[object.name="Date"][property.name="now"], MemberExpression[object.name="Math"][property.name="random"], NewExpression[callee.name="Date"][arguments.length=0]',
          message: 'The rules are given time and chance.',
        },
      ],
    },
  },
  {
    // Tests carry no annotations, and a server's reply has no type until a test has checked it.
    files: ['test/**/*.ts', '**/*.spec.ts', '**/*.fixture.ts'],
    rules: Object.fromEntries(
      [
        'explicit-module-boundary-types',
        'no-unsafe-argument',
        'no-unsafe-assignment',
        'no-unsafe-call',
        'no-unsafe-member-access',
        'no-unsafe-return',
        'restrict-template-expressions',
        'restrict-plus-operands',
      ].map((rule) => [`@typescript-eslint/${rule}`, 'off']),
    ),
  },
);
