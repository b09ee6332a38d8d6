import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import type pg from 'pg';
import { SetupError } from './errors.js';
import { markFolder, refuseNewerFolder } from './folder-format.js';
import { announce, takeLock, unusable, type Holder } from './folder-lock.js';
import { PgliteSocket } from './pglite-socket.js';

export interface DataFolder {
  /** Makes a `pg` pool talk to the folder's database. */
  readonly pool: pg.PoolConfig;
  announce(holder: Holder): void;
  close(): Promise<void>;
}

/** Opens the embedded database in a folder, creating both if need be. */
export async function openDataFolder(folder: string): Promise<DataFolder> {
  const unlock = takeLock(folder);
  try {
    refuseNewerFolder(folder);
    const pglite = await openPglite(folder);
    markFolder(folder);
    return {
      // PGlite is one session, so the pool must hold exactly one connection, and keep it.
      pool: {
        stream: () => new PgliteSocket(pglite),
        max: 1,
        idleTimeoutMillis: 0,
        ssl: false,
        user: 'postgres',
      },
      announce: (holder) => announce(folder, holder),
      close: async () => {
        await pglite.close();
        unlock();
      },
    };
  } catch (error) {
    unlock();
    throw error instanceof SetupError ? error : unusable(folder, error);
  }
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
