import type { AdminCall } from '../admin/admin.controller.js';
import type { AdminApi, AdminService } from '../admin/admin.service.js';
import { LOWEST_ID } from '../admin/pages.js';
import type { Holder } from '../database/embedded/folder-lock.js';
import type { DatabaseSettings, MigrationMode } from '../database/open-database.js';
import { shareBefore } from '../event-sourcing/domain/stream-id.js';
import { counted } from '../games/domain/words.js';
import { refusalIn } from '../lib/client/errors.js';
import { exchange } from '../lib/client/http.js';
import { isUnavailable } from '../refusal.js';
import { boundedFetch, REPLY_TIMEOUT_MS } from './http.js';
import { print } from './output.js';
import { Progress } from './progress.js';
import { holderOf } from './stored-games.js';

/** Works on the database itself or, while a server holds the data folder, through that server. */
export async function withAdminApi(
  settings: DatabaseSettings,
  work: (admin: AdminApi) => Promise<void>,
  mode?: MigrationMode,
): Promise<void> {
  const holder = await holderOf(settings);
  return holder ? work(remoteAdminApi(holder)) : withAdminService(settings, work, mode);
}

export async function withAdminService<Result>(
  settings: DatabaseSettings,
  work: (admin: AdminService) => Promise<Result>,
  mode?: MigrationMode,
): Promise<Result> {
  const { admin, close } = await (await import('./admin-context.js')).openAdmin(settings, mode);
  try {
    return await work(admin);
  } catch (error) {
    // The refusal's message is written for players, so an operator gets another.
    if (!isUnavailable(error)) throw error;
    throw new Error('The database is not answering. Run this again when it is.', { cause: error });
  } finally {
    await close();
  }
}

/** Goes through all games, a batch at a time, and prints the lines that `visit` gives for each batch. */
export async function forEachBatch(
  admin: AdminApi,
  doing: string,
  visit: (streamIds: readonly string[]) => Promise<string[]>,
): Promise<void> {
  const progress = new Progress(doing);
  let seen = 0;
  try {
    for (let from: string | null = LOWEST_ID; from !== null;) {
      const { streamIds, next } = await admin.streamsFrom(from);
      const lines = await visit(streamIds);
      if (lines.length > 0) progress.clear();
      print(...lines);
      seen += streamIds.length;
      from = next;
      progress.show(shareBefore(next), counted(seen, 'log'));
    }
  } finally {
    progress.clear();
  }
}

export function remoteAdminApi({ url, key }: Holder): AdminApi {
  const ask = async <Result>(call: AdminCall): Promise<Result> => {
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${key}` };
    const request = { method: 'POST', headers, body: JSON.stringify(call) } as const;
    const { status, json } = await exchange(boundedFetch, new URL('/upkeep', url).href, request, {
      timeoutMs: REPLY_TIMEOUT_MS,
    });
    if (status === 409) throw new Error(refusalIn(json as object)?.message);
    if (status >= 300 || json === null)
      throw new Error(
        `The server at ${url}, which holds the data folder, failed. See its log, and restart it if it is of another release.`,
      );
    return json as Result;
  };
  return {
    streamsFrom: (...args) => ask({ step: 'streamsFrom', args }),
    asyncProjections: (...args) => ask({ step: 'asyncProjections', args }),
    logsFrom: (...args) => ask({ step: 'logsFrom', args }),
    feedAfter: (...args) => ask({ step: 'feedAfter', args }),
    signingKeys: (...args) => ask({ step: 'signingKeys', args }),
    erase: (...args) => ask({ step: 'erase', args }),
    setHidden: (...args) => ask({ step: 'setHidden', args }),
    finishedGamesFrom: (...args) => ask({ step: 'finishedGamesFrom', args }),
    logs: (...args) => ask({ step: 'logs', args }),
    prune: (...args) => ask({ step: 'prune', args }),
    seatRows: (...args) => ask({ step: 'seatRows', args }),
    playerOutline: (...args) => ask({ step: 'playerOutline', args }),
    playedGames: (...args) => ask({ step: 'playedGames', args }),
    audit: (...args) => ask({ step: 'audit', args }),
    replay: (...args) => ask({ step: 'replay', args }),
    subscribers: (...args) => ask({ step: 'subscribers', args }),
    retry: (...args) => ask({ step: 'retry', args }),
    rebuild: (...args) => ask({ step: 'rebuild', args }),
  };
}
