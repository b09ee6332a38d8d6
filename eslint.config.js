import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import ts from 'typescript-eslint';

// Imports point one way: a layer may import only those before it.
const LAYERS = [
  'rules',
  'store',
  'projections',
  'upkeep',
  'commands',
  'queries',
  'live',
  'limits',
  'graphql',
  'server',
  'cli',
];

const importDirection = LAYERS.slice(0, -1).map((layer, index) => {
  const patterns = [
    {
      regex: `^(\\.\\./)+(src/)?(${LAYERS.slice(index + 1).join('|')})/`,
      message: `${layer}/ may import only the layers before it: ${LAYERS.join(' < ')}.`,
    },
  ];
  if (layer === 'rules') {
    patterns.push({
      regex: '^(?!\\.|@noble/hashes/|(canonicalize|valibot)$)',
      message: 'The rules also run in a browser.',
    });
  }
  return {
    files: [`src/${layer}/**/*.ts`],
    ignores: ['**/*.spec.ts', '**/*.fixture.ts'],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
});

const globals = (...names) => ({ globals: Object.fromEntries(names.map((name) => [name, 'readonly'])) });

export default defineConfig(
  { ignores: ['dist', 'coverage', '**/*.generated.ts'] },
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: globals('console', 'process', 'URL') },
  {
    files: ['playground/*.js'],
    languageOptions: globals('document', 'fetch', 'location', 'localStorage', 'sessionStorage'),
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
              regex: '/src/(?!rules/|graphql/\\w+/views\\.js$)',
              message: 'The web client shares only pure code with the server: the rules and the views.',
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
    files: ['src/rules/**/*.ts'],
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
