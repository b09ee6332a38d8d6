import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chmodSync, chownSync, statSync, writeFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it } from '@jest/globals';
import { startPostgres } from '../../bench/postgres.js';
import { Client } from '../kit/client.js';
import { cowbell, failure } from '../kit/process.js';

const folder = `${process.env.COWBELL_TEST_SCRATCH}/${randomUUID().slice(0, 8)}`;
const certificate = `${folder}/data/server.crt`;
let postgres;

// A Postgres as many are set up: a socket, and over TCP only TLS, with a self-signed certificate for localhost.
beforeAll(async () => {
  postgres = await startPostgres(folder, `-c unix_socket_directories=${folder}`);
  postgres.crash();
  const key = `${folder}/data/server.key`;
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost'.split(' ');
  execFileSync('openssl', [...request, '-keyout', key, '-out', certificate], { stdio: 'ignore' });
  const { uid, gid } = statSync(folder);
  chownSync(key, uid, gid);
  chmodSync(key, 0o600);
  writeFileSync(`${folder}/data/postgresql.auto.conf`, 'ssl = on\n');
  const rules = [
    'local all all trust',
    'host template1 cowbell all trust',
    'hostssl all cowbell all trust',
    'hostssl all all all scram-sha-256',
  ];
  writeFileSync(`${folder}/data/pg_hba.conf`, rules.join('\n'));
  postgres.start();
  execFileSync('psql', ['-c', "CREATE ROLE grace SUPERUSER LOGIN PASSWORD 'go%be7'", postgres.url]);
});
afterAll(() => postgres.crash());

const filled = (url) =>
  url
    .replace('PORT', new URL(postgres.url).port)
    .replace('ENCODED', encodeURIComponent(folder))
    .replace('FOLDER', folder)
    .replace('CERTIFICATE', certificate);

it.each([
  'postgres://cowbell@/postgres?host=FOLDER&port=PORT',
  'postgresql:///postgres?host=FOLDER&port=PORT&user=cowbell&sslmode=require',
  'postgres://cowbell@ENCODED:PORT/postgres',
  'postgres://cowbell@127.0.0.1:PORT/postgres',
  'postgres://cowbell@127.0.0.1:PORT?dbname=postgres&sslmode=prefer',
  'postgres://cowbell@127.0.0.1:PORT/postgres?sslmode=require',
  'postgres://cowbell@127.0.0.1:PORT/postgres?sslmode=verify-ca&sslrootcert=CERTIFICATE',
  'postgres://cowbell@localhost:PORT/postgres?sslmode=verify-full&sslrootcert=CERTIFICATE',
  'postgres://grace:go%25be7@127.0.0.1:PORT/postgres?sslmode=require&channel_binding=require',
])('serves on %s', async (url) => {
  const server = cowbell(['serve'], { DATABASE_URL: filled(url) });
  const { contest } = await new Client(await server.ready()).register();
  expect(await server.stop()).toEqual({ code: 0, output: expect.not.stringContaining('"level"') });
  expect(contest.version).toBe(1);
});

it.each([
  ['cowbell@localhost:PORT/postgres?sslmode=verify-full', /self.signed.*Add sslrootcert/],
  [
    'cowbell@127.0.0.1:PORT/postgres?sslmode=verify-full&sslrootcert=CERTIFICATE',
    /as its certificate has it/,
  ],
  ['cowbell@localhost:PORT/postgres?sslmode=verify-ca&sslrootcert=FOLDER/none', /path to the certificate/],
  ['cowbell@127.0.0.1:PORT/postgres?sslmode=disable', /no encryption.*pg_hba.conf.*sslmode/],
  ['cowbell@127.0.0.1:PORT/none', /"none" does not exist.*Create the database/],
  ['ada:hush@127.0.0.1:PORT/postgres', /^(?!.*hush).*right user and password/],
  ['ada@127.0.0.1:PORT/postgres', /asks for a password/],
  ['cowbell@/postgres?host=FOLDER/none', /none.*Check that it is running/],
  ['cowbell@127.0.0.1:PORT/postgres?channel_binding=require', /does not use channel binding/],
  ['cowbell@127.0.0.1:PORT/postgres?require_auth=scram-sha-256', /require_auth.*cannot enforce/],
  ['grace:go%be7@127.0.0.1:PORT/postgres', /^(?!.*be7).*% is written %25/],
])('names the cause and the cure for postgres://%s', async (url, why) => {
  const env = { DATABASE_URL: filled(`postgres://${url}`), PGPASSWORD: undefined };
  expect(await cowbell(['serve'], env).exit).toEqual(failure(why));
});

it('uses TLS with no sslmode, though the server would take a plain connection', async () => {
  const url = filled('postgres://cowbell@127.0.0.1:PORT/template1');
  const server = cowbell(['serve'], { DATABASE_URL: url });
  await server.ready();
  const sql =
    "SELECT DISTINCT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE application_name ~ 'cowbell'";
  const used = execFileSync('psql', ['-Atc', sql, `${url}?sslmode=disable`], { encoding: 'utf8' });
  await server.stop();
  expect(used).toBe('t\n');
});
