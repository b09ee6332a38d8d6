import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, it } from '@jest/globals';
import {
  buildClientSchema,
  buildSchema,
  DangerousChangeType,
  findBreakingChanges,
  findDangerousChanges,
  getIntrospectionQuery,
  isInputObjectType,
} from 'graphql';
import { withKey } from '../kit/players.js';
import { jwksOf } from '../kit/signing.js';
import { ON_POSTGRES, withSites } from '../kit/site.js';

const newSite = withSites();

// Nothing in these folders is ever edited. If one of these tests fails, it is the change that is wrong.
describe.each(readdirSync('test/releases'))('release %s', (version) => {
  const path = (name) => resolve('test/releases', version, name);
  const read = (name) => readFileSync(path(name), 'utf8');

  const { adminToken = '', jwks = { keys: [] } } = JSON.parse(read('promises.json'));
  const env = {
    COWBELL_ADMIN_TOKEN: adminToken,
    ...(existsSync(path('game.js')) && { COWBELL_GAMES: path('game.js') }),
  };

  async function expectSameAnswers(site) {
    const server = await site.start(env);
    for (const { query, playerKey, data } of JSON.parse(read('answers.json'))) {
      const client = playerKey ? withKey(server, playerKey) : server;
      expect({ query, ...(await client.post(query)) }).toEqual({ query, data });
    }
    expect((await jwksOf(server)).keys).toEqual(expect.arrayContaining(jwks.keys));
    expect((await site.run(['subscribers']).exit).code).toBe(0);
    expect((await site.run(['audit', '--all'], env).exit).code).toBe(0);
  }

  it('still has its schema and routes', async () => {
    const server = await (await newSite()).start();
    const [then, now] = [
      buildSchema(read('schema.graphql')),
      buildClientSchema((await server.post(getIntrospectionQuery())).data),
    ];
    expect(findBreakingChanges(then, now)).toEqual([]);
    expect(
      findDangerousChanges(then, now).filter(
        ({ type }) => type === DangerousChangeType.ARG_DEFAULT_VALUE_CHANGE,
      ),
    ).toEqual([]);
    const defaults = (schema) =>
      Object.values(schema.getTypeMap()).flatMap((type) =>
        isInputObjectType(type)
          ? Object.values(type.getFields()).map(({ name, defaultValue }) => [type.name, name, defaultValue])
          : [],
      );
    expect(defaults(now)).toEqual(expect.arrayContaining(defaults(then)));
    for (const route of ['/', '/games', '/transcript', '/healthz', '/readyz', '/metrics'])
      expect([route, (await fetch(new URL(route, server.url))).status]).toEqual([route, 200]);
  });

  it('has a backup that restores, answers as it did, and plays on', async () => {
    const site = await newSite();
    expect((await site.run(['restore', path('backup.ndjson')]).exit).code).toBe(0);
    await expectSameAnswers(site);
  });

  it('has a database that opens, answers as it did, and plays on', async () => {
    const site = await newSite();
    if (!ON_POSTGRES) rmSync(`${site.folder}/format`);
    expect(await site.sql('DROP SCHEMA public CASCADE; CREATE SCHEMA public', read('database.sql'))).toEqual([
      [],
      [],
    ]);
    await expectSameAnswers(site);
  });
});
