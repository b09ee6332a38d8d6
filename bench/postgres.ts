import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { delimiter, join } from 'node:path';

const DEBIAN = '/usr/lib/postgresql';
const NOBODY = 65534;

export interface Postgres {
  readonly url: string;
  readonly start: () => void;
  /** Stops it with no checkpoint, so that its next start is a recovery. */
  readonly crash: () => void;
}

/** Creates a Postgres in a new folder, and starts it. Tests use this too. */
export async function startPostgres(folder: string, settings = ''): Promise<Postgres> {
  const bin = findPostgres();
  mkdirSync(folder);
  // Postgres refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const run = (program: string, ...args: string[]): void =>
    void execFileSync(join(bin, program), ['-D', 'data', ...args], {
      ...user,
      cwd: folder,
      stdio: ['ignore', 'ignore', 'inherit'],
    });

  const port = await freePort();
  const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= ${settings}`;
  const postgres = {
    url: `postgres://cowbell@127.0.0.1:${port}/postgres`,
    start: () => run('pg_ctl', 'start', '--wait', '--log=log', '-o', options),
    crash: () => run('pg_ctl', 'stop', '--mode=immediate'),
  };
  run('initdb', '--username=cowbell', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync');
  postgres.start();
  return postgres;
}

function findPostgres(): string {
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : [];
  const bin = [...(process.env.PATH ?? '').split(delimiter), ...debian.reverse()].find((folder) =>
    existsSync(join(folder, 'initdb')),
  );
  if (!bin)
    throw new Error(
      'Install Postgres 15 or later, or set DATABASE_URL to a server on which tests may create databases.',
    );
  return bin;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
