import { closeSync, existsSync, mkdirSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { tryLock } from 'fs-native-extensions';
import type pg from 'pg';
import { messageOf, SetupError } from './errors.js';
import { PgliteSocket } from './pglite-socket.js';

export interface DataFolder {
  /** Makes a `pg` pool talk to the folder's database. */
  readonly pool: pg.PoolConfig;
  close(): Promise<void>;
}

/** Opens the embedded database in a folder, creating both if need be. */
export async function openDataFolder(folder: string): Promise<DataFolder> {
  const lock = takeLock(folder);
  try {
    const pglite = await openPglite(folder);
    return {
      // PGlite is one session, so the pool must hold exactly one connection, and keep it.
      pool: {
        stream: () => new PgliteSocket(pglite),
        max: 1,
        idleTimeoutMillis: 0,
        ssl: false,
        user: 'postgres',
      },
      close: async () => {
        await pglite.close();
        closeSync(lock);
      },
    };
  } catch (error) {
    closeSync(lock);
    throw unusable(folder, error);
  }
}

// Two PGlites on one folder both start, and one loses its writes. The operating system holds this lock,
// so it goes with its process, however that ends.
function takeLock(folder: string): number {
  let file: number;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    file = openSync(join(folder, 'lock'), 'a');
  } catch (error) {
    throw unusable(folder, error);
  }
  if (tryLock(file)) return file;
  closeSync(file);
  throw new SetupError(
    `Another Cowbell holds the data folder ${folder}. Stop it, or choose another with --data-dir.`,
  );
}

async function openPglite(folder: string): Promise<PGlite> {
  const files = join(folder, 'pglite');
  // A first start that was killed leaves half a database, which holds no game and would never open.
  const unfinished = join(folder, 'creating');
  if (existsSync(unfinished)) rmSync(files, { recursive: true, force: true });
  if (!existsSync(files)) {
    writeFileSync(unfinished, '');
    mkdirSync(files, { mode: 0o700 });
  }
  const pglite = await PGlite.create(files);
  rmSync(unfinished, { force: true });
  return pglite;
}

function unusable(folder: string, error: unknown): SetupError {
  return new SetupError(
    `Cannot use the data folder ${folder} (${messageOf(error)}). Choose another with --data-dir.`,
  );
}
