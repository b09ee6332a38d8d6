import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Holder } from '../database/embedded/folder-lock.js';
import type { DatabaseSettings } from '../database/open-database.js';
import { Unreadable } from '../games/domain/saved-json.js';
import { readParsedTranscript, type Transcript } from '../games/domain/transcript.js';
import { createClient, type CowbellClient } from '../lib/client.js';
import { boundedFetch, REPLY_TIMEOUT_MS } from './http.js';
import { folderHolder, ServerLocator, type ServerTarget } from './server-locator.js';

const UNSIGNED = 'query ($gameId: ID!) { transcript(gameId: $gameId) }';

/** Works with games that exist already, wherever they are. */
export async function withClient<Result>(
  where: ServerTarget,
  work: (client: CowbellClient) => Promise<Result>,
): Promise<Result> {
  await expectSite(where);
  const locator = new ServerLocator(where);
  try {
    const url = await locator.url();
    return await work(
      createClient({ url, fetch: boundedFetch, timeoutMs: REPLY_TIMEOUT_MS, shouldRetry: () => false }),
    );
  } catch (error) {
    throw locator.explain(error);
  } finally {
    await locator.close();
  }
}

/** The server is what will be checked, so its transcript is read as warily as a file. */
export async function fetchTranscript(
  client: CowbellClient,
  gameId: string,
  signed: boolean,
): Promise<Transcript> {
  const json = signed
    ? await client.transcript(gameId)
    : (await client.request<{ transcript: unknown }>(UNSIGNED, { gameId })).transcript;
  if (json === null) throw noGame(gameId);
  try {
    return readParsedTranscript(json);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    throw new Error(`The server's reply is no transcript. ${error.message}`, { cause: error });
  }
}

export function noGame(gameId: string, noun = 'game'): Error {
  return new Error(
    `There is no ${noun} ${gameId}. Check the id, and that this is the right server or database.`,
  );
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
