import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Holder } from '../store/folder-lock.js';
import type { DatabaseSettings } from '../store/open-database.js';
import { Api } from './api.js';
import { IDLE_SECONDS } from './options.js';

export interface Whereabouts extends DatabaseSettings {
  readonly server?: string;
}

/** Works with the server that was named; or else the one that holds the data folder, or one inside this process. */
export async function withApi<Result>(
  where: Whereabouts,
  work: (api: Api) => Promise<Result>,
): Promise<Result> {
  const url = where.server ?? (await holderOf(where))?.url;
  if (url !== undefined) return work(new Api(url));

  const { startServer } = await import('../server/start-server.js');
  const server = await startServer({ ...where, host: '127.0.0.1', port: 0, idleSeconds: IDLE_SECONDS });
  try {
    return await work(new Api(server.url));
  } finally {
    await server.stop();
  }
}

/** The server that holds the data folder, if that is where the games are and one does. */
export async function holderOf({ databaseUrl, dataDir }: DatabaseSettings): Promise<Holder | null> {
  if (databaseUrl) return null;
  // Opening it would create it, and a mistyped folder would then pass for one with no games.
  if (!existsSync(join(dataDir, 'pglite'))) {
    throw new Error(`There are no games in ${dataDir}. Say where they are, with --data-dir or DATABASE_URL.`);
  }
  return (await import('../store/folder-lock.js')).findHolder(dataDir);
}
