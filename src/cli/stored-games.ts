import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Holder } from '../database/embedded/folder-lock.js';
import type { DatabaseSettings } from '../database/open-database.js';
import { Api } from './api.js';
import { folderHolder, ServerLocator, type ServerTarget } from './server-locator.js';

/** Works with games that exist already, wherever they are. */
export async function withApi<Result>(
  where: ServerTarget,
  work: (api: Api) => Promise<Result>,
): Promise<Result> {
  await expectSite(where);
  const locator = new ServerLocator(where);
  try {
    return await work(new Api(await locator.url()));
  } catch (error) {
    throw locator.explain(error);
  } finally {
    await locator.close();
  }
}

/** The server that holds the data folder, if that is where the games are and one does. */
export async function holderOf(settings: DatabaseSettings): Promise<Holder | null> {
  expectGames(settings);
  return folderHolder(settings);
}

/** Call it before starting a server in this process, which would make a site of any folder or database. */
export async function expectSite(where: ServerTarget): Promise<void> {
  if (where.server !== undefined) return;
  expectGames(where);
  if (!where.databaseUrl) return;
  const { openDatabase } = await import('../database/open-database.js');
  await (await openDatabase(where, 'read')).close();
}

/** Opening a data folder would create it, and a mistyped one would then pass for one with no games. */
function expectGames({ databaseUrl, dataDir }: DatabaseSettings): void {
  if (!databaseUrl && !existsSync(join(dataDir, 'pglite'))) {
    throw new Error(`There are no games in ${dataDir}. Say where they are, with --data-dir or DATABASE_URL.`);
  }
}
