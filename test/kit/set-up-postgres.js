import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { makeScratch } from './scratch.js';

const DEBIAN = '/usr/lib/postgresql';
const NOBODY = 65534;

/** Tests create and drop databases of their own: on the server in DATABASE_URL, or else on one started here. */
export default async function setUp() {
  const scratch = makeScratch();
  process.env.COWBELL_TEST_POSTGRES =
    process.env.DATABASE_URL || (await startPostgres(join(scratch, 'postgres')));
}

async function startPostgres(folder) {
  const bin = findPostgres();
  mkdirSync(folder);
  // Postgres refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) =>
    execFileSync(join(bin, program), ['-D', 'data', ...args], {
      ...user,
      cwd: folder,
      stdio: ['ignore', 'ignore', 'inherit'],
    });

  const port = await freePort();
  run('initdb', '--username=cowbell', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync');
  run(
    'pg_ctl',
    'start',
    '--wait',
    '--log=log',
    '-o',
    `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`,
  );
  globalThis.cleanUps.push(() => run('pg_ctl', 'stop', '--mode=immediate'));
  return `postgres://cowbell@127.0.0.1:${port}/postgres`;
}

function findPostgres() {
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : [];
  const bin = [...process.env.PATH.split(delimiter), ...debian.reverse()].find((folder) =>
    existsSync(join(folder, 'initdb')),
  );
  if (!bin)
    throw new Error(
      'Install Postgres 15 or later, or set DATABASE_URL to a server on which tests may create databases.',
    );
  return bin;
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
