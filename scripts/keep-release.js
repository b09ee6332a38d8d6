// Keeps what this version promises, in test/releases/<version>: its schema, flags and migrations, a small database
// with its backup, and the answers that a client got from it. Run it once, on releasing. It needs Postgres installed.
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { buildClientSchema, getIntrospectionQuery, printSchema } from 'graphql';
import { startPostgres } from '../dist/bench/postgres.js';
import { createClient } from '../dist/src/lib/client.js';
import { startServer } from '../dist/src/main.js';
import race from '../test/games/race.js';
import { flagsNow, migrationsNow } from '../test/kit/released.js';
import { playGames, playMatches, playSignedIn } from './release-play.js';

// Games, rounds and idempotency keys must still be live whenever the tests run, so they are made sixty years ahead.
const SET_CLOCK_AHEAD = `
  CREATE SCHEMA ahead;
  CREATE FUNCTION ahead.clock_timestamp() RETURNS timestamptz RETURN pg_catalog.clock_timestamp() + '60 years';
  CREATE FUNCTION ahead.now() RETURNS timestamptz RETURN pg_catalog.now() + '60 years';
  ALTER DATABASE postgres SET search_path = public, ahead, pg_catalog`;

const adminToken = 'the token of the operator of this release';
const folder = `test/releases/${JSON.parse(readFileSync('package.json', 'utf8')).version}`;
if (existsSync(folder)) throw new Error(`${folder} is never rewritten. Raise the version first.`);
const keep = (name, value) =>
  writeFileSync(
    `${folder}/${name}`,
    typeof value === 'string' ? value : `${JSON.stringify(value, null, 2)}\n`,
  );
const run = (program, ...args) => execFileSync(program, args, { encoding: 'utf8' });

const scratch = mkdtempSync(`${tmpdir()}/cowbell-`);
chmodSync(scratch, 0o711);
const postgres = await startPostgres(`${scratch}/postgres`);
let server;
try {
  run('psql', '--command', SET_CLOCK_AHEAD, postgres.url);
  // The first key is replaced, so that the site has two.
  await serve([]);
  await serve([server.kid]);
  const guests = await playGames(ask);
  const signedIn = [await playMatches(ask, adminToken), await playSignedIn(ask)];

  mkdirSync(folder, { recursive: true });
  keep('game.js', readFileSync('test/games/race.js', 'utf8'));
  const backup = ['backup', '--with-signing-key', '--database-url', postgres.url];
  keep('backup.ndjson', run(process.execPath, 'dist/src/cli/main.js', ...backup));
  const dump = run('pg_dump', '--rows-per-insert=100', '--no-owner', '--exclude-schema=ahead', postgres.url);
  keep('database.sql', dump.replace(/^(--|\\|SET ).*\n/gm, '').replace(/\n+/g, '\n'));
  const schema = printSchema(buildClientSchema(await ask(getIntrospectionQuery({ descriptions: false }))));
  keep('schema.graphql', `${schema}\n`);
  keep('promises.json', {
    flags: flagsNow(),
    migrations: migrationsNow(),
    adminToken,
    jwks: await createClient({ url: server.url }).keys(),
  });

  const answers = [];
  for (const step of ['repeatable', 'next'])
    for (const [query, playerKey] of [
      ...guests[step].map((query) => [query]),
      ...signedIn.flatMap((each) => each[step]),
    ])
      answers.push({ query, playerKey, data: await ask(query, playerKey) });
  keep('answers.json', answers);
} finally {
  await server?.stop();
  postgres.crash();
  rmSync(scratch, { recursive: true });
}

async function serve(retiredKeys) {
  await server?.stop();
  server = await startServer({
    databaseUrl: postgres.url,
    retiredKeys,
    adminToken,
    games: [race],
    idleSeconds: 86_400,
    ...{ host: '127.0.0.1', port: 0, rateLimit: 0, trustProxy: 0, corsOrigins: [], logLevel: 'warn' },
  });
}

function ask(query, key) {
  const headers = key ? { authorization: `Bearer ${key}` } : {};
  return createClient({ url: server.url, headers, shouldRetry: () => false }).request(query);
}
