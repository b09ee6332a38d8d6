import { jest } from '@jest/globals';

// These take up to a second each to load, so every test file of a worker gets the same copy: see `environment.js`.
const LARGE = [
  '@apollo/server',
  '@electric-sql/pglite',
  '@nestjs/apollo',
  '@nestjs/common',
  '@nestjs/core',
  '@nestjs/cqrs',
  '@nestjs/graphql',
  '@nestjs/platform-fastify',
  'fastify',
  'graphql',
  'graphql-query-complexity',
  'graphql-ws',
  'pg',
  'playwright-core',
  'rxjs',
  'typeorm',
  'ws',
];
for (const name of LARGE) jest.unstable_mockModule(name, () => globalThis.importOutsideJest(name));
