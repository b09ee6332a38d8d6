const project = (displayName, testMatch, more) => ({
  displayName,
  testMatch: testMatch.map((pattern) => `<rootDir>/${pattern}`),
  extensionsToTreatAsEsm: ['.ts'],
  transform: {
    '\\.ts$': [
      'ts-jest',
      {
        useESM: true,
        diagnostics: false,
        tsconfig: {
          module: 'esnext',
          moduleResolution: 'bundler',
          isolatedModules: true,
          esModuleInterop: true,
          target: 'es2023',
          experimentalDecorators: true,
          emitDecoratorMetadata: true,
          verbatimModuleSyntax: true,
        },
      },
    ],
  },
  testEnvironment: '<rootDir>/test/kit/environment.js',
  globalTeardown: '<rootDir>/test/kit/tear-down.js',
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1', '^@fastify/middie$': '<rootDir>/test/kit/middie.cjs' },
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

export default {
  // Only a bound on a test that hangs: servers start as real processes, on machines of any speed.
  testTimeout: 120_000,
  maxWorkers: 2,
  projects: [
    project('specs', ['src/**/*.spec.ts'], shared),
    project('modules', ['test/{api,modules}/*.test.ts'], shared),
    project('e2e', ['test/{e2e,embedded,offline,play}/*.test.ts'], embedded),
    project('postgres', ['test/{api,e2e,postgres,limits}/*.test.ts'], postgres),
    project('solver', ['solver/*.spec.ts']),
    project('faults', ['test/faults/*.test.ts'], embedded),
    project('terminal', ['test/terminal/*.test.ts'], embedded),
    project('browser', ['test/browser/*.test.ts'], inBrowser(embedded)),
    project('browser-postgres', ['test/browser/class.test.ts'], inBrowser(postgres)),
    project('firefox', ['test/firefox/*.test.ts'], inBrowser(embedded)),
    project('package', ['test/package/*.test.ts'], embedded),
  ],
};
