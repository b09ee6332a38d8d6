import type pg from 'pg';
import { SetupError } from '../errors.js';
import { markFolder, refuseNewerFolder } from './folder-format.js';
import { announce, takeLock, unusable, type Holder } from './folder-lock.js';
import { Maintenance } from './pglite-maintenance.js';
import { PgliteSocket } from './pglite-socket.js';
import { openPglite } from './pglite.js';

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
    const maintenance = new Maintenance(pglite, folder);
    return {
      // PGlite is one session, so the pool must hold exactly one connection, and keep it.
      pool: {
        stream: () => new PgliteSocket(pglite, maintenance),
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
