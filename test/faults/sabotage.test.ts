import { randomUUID } from 'node:crypto';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, it } from '@jest/globals';
import { storm } from './storm/storm.js';

/** A copy of the build, with one line of it spoilt. */
function sabotaged({ file, honest, faulty }) {
  const root = `${process.env.COWBELL_TEST_SCRATCH}/${randomUUID()}`;
  for (const part of ['dist', 'package.json']) cpSync(part, `${root}/${part}`, { recursive: true });
  symlinkSync(resolve('node_modules'), `${root}/node_modules`);
  const code = readFileSync(`dist/src/${file}`, 'utf8');
  expect(code).toContain(honest);
  writeFileSync(`${root}/dist/src/${file}`, code.replace(honest, faulty));
  return [process.execPath, `${root}/dist/src/cli/main.js`];
}

it.each([
  {
    build: 'replies before its commit',
    file: 'database/database.js',
    honest: "connection.query('COMMIT')]);",
    faulty: "void connection.query('COMMIT').catch(() => {})]);",
    kinds: ['cut the database off before a commit'],
    promise: 'lost',
  },
  {
    build: 'does not know a command again',
    file: 'event-sourcing/domain/idempotency.js',
    honest: 'if (!first)',
    faulty: 'if (true)',
    kinds: ['lose the answer to a commit'],
    promise: 'doubled',
  },
  {
    build: 'resumes a subscription one version late',
    file: 'games/subscriptions/game-subscriptions.js',
    honest: 'let version = afterVersion;',
    faulty: 'let version = afterVersion && afterVersion + 1;',
    kinds: ['cut clients off'],
    promise: 'missed',
  },
  {
    // Each connection remembers the highest id that it took, and passes over any lower one.
    build: 'has a sequencer that skips a late commit',
    file: 'event-sourcing/feed/sequencer.js',
    honest: 'FROM taken, unnest',
    faulty: `FROM (
      SELECT *, set_config('cowbell.seen', id::text, false) FROM (
        SELECT * FROM taken WHERE id > (SELECT ('0' || coalesce(current_setting('cowbell.seen', true), ''))::bigint) ORDER BY id
      ) AS later
    ) AS taken, unnest`,
    kinds: ['delay a commit'],
    promise: 'feed',
  },
  {
    build: 'creates a game again for a retry',
    file: 'games/commands/game-creator.js',
    honest: 'derivedId(type, key)',
    faulty: 'randomUUID()',
    kinds: ['cut clients off'],
    promise: 'spare',
  },
  {
    build: 'leaves a row out of a read model',
    file: 'event-sourcing/event-writer.js',
    honest: 'rows.values()];',
    faulty: 'rows.values()].slice(0, 2);',
    kinds: ['cut clients off'],
    promise: 'audit',
  },
])(
  'catches a build that $build',
  async ({ kinds, promise, ...change }) => {
    const { breaches } = await storm({ seed: 'cowbell', kinds, faults: 12, program: sabotaged(change) });
    expect(breaches.map((breach) => breach.promise)).toContain(promise);
  },
  300_000,
);
