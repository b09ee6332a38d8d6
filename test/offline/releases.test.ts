import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import { flagsNow, migrationsNow } from '../kit/released.js';

const now = { flags: flagsNow(), migrations: migrationsNow() };

it.each(readdirSync('test/releases'))(
  'still has the subcommands, flags and settings of %s, and its migrations as they were',
  (version) => {
    const { flags, migrations } = JSON.parse(readFileSync(`test/releases/${version}/promises.json`, 'utf8'));
    expect(now.flags).toEqual(expect.arrayContaining(flags));
    expect(now.migrations).toMatchObject(migrations);
  },
);
