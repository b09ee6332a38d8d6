// As tsconfig.json has it.
const jsc = {
  target: 'es2023',
  parser: { syntax: 'typescript', decorators: true },
  experimental: { keepImportAttributes: true },
  transform: { legacyDecorator: true, decoratorMetadata: true, verbatimModuleSyntax: true },
};

const project = (displayName, testMatch, more) => ({
  displayName,
  testMatch: testMatch.map((pattern) => `<rootDir>/${pattern}`),
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc, module: { type: 'es6' } }] },
  setupFiles: ['<rootDir>/test/kit/share-packages.js'],
  testEnvironment: '<rootDir>/test/kit/environment.js',
  globalTeardown: '<rootDir>/test/kit/tear-down.js',
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  modulePathIgnorePatterns: ['<rootDir>/dist'],
  ...more,
});

const shared = {
  globalSetup: '<rootDir>/test/kit/scratch.js',
  globals: { SHARED_DATABASE: true },
};
const embedded = {
  globalSetup: '<rootDir>/test/kit/set-up-embedded.js',
};
const postgres = {
  globalSetup: '<rootDir>/test/kit/set-up-postgres.js',
  globals: { ON_POSTGRES: true },
};

// Browsers reach the server by a name, as on a LAN.
const inBrowser = (database) => ({
  ...database,
  globals: { ...database.globals, SERVER_ENV: { COWBELL_CORS_ORIGINS: '*' } },
});

// Thousands of generated requests.
const GENERATED = 'fuzz|read-models';

export default {
  // Only a bound on a test that hangs: servers start as real processes, on machines of any speed.
  testTimeout: 120_000,
  // Tests wait for a third of their time, so this keeps two cores busy.
  maxWorkers: 3,
  // A worker closes its embedded database before it exits.
  workerGracefulExitTimeout: 10_000,
  projects: [
    project('specs', ['src/**/*.spec.ts'], shared),
    project('modules', ['test/modules/*.test.ts', `test/api/!(${GENERATED}).test.ts`], shared),
    project('e2e', ['test/{e2e,embedded,offline,play}/*.test.ts'], embedded),
    project('postgres', ['test/{api,postgres,limits}/*.test.ts'], postgres),
    project('faults', ['test/faults/!(sabotage).test.ts'], embedded),
    project('terminal', ['test/terminal/*.test.ts'], embedded),
    project('browser', ['test/browser/!(class).test.ts'], inBrowser(embedded)),
    project('browser-postgres', ['test/browser/class.test.ts'], inBrowser(postgres)),
    project('package', ['test/package/*.test.ts'], embedded),
    // For a release: these test a tool or the tests, or repeat the above on a second browser or database.
    project('solver', ['solver/*.spec.ts']),
    project('sabotage', ['test/faults/sabotage.test.ts'], embedded),
    project('firefox', ['test/firefox/*.test.ts'], inBrowser(embedded)),
    project('class', ['test/browser/class.test.ts'], inBrowser(embedded)),
    project('e2e-postgres', ['test/e2e/*.test.ts'], postgres),
    project('generated', [`test/api/@(${GENERATED}).test.ts`], shared),
  ],
};
