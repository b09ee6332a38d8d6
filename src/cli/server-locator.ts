import { setTimeout } from 'node:timers/promises';
import type { Holder } from '../database/embedded/folder-lock.js';
import type { DatabaseSettings } from '../database/open-database.js';
import { UnreachableError } from '../lib/client/errors.js';
import type { RunningServer } from '../main.js';
import type { SigningSettings } from '../receipts/signing-settings.js';
import { IDLE_SECONDS } from './options.js';

export interface ServerTarget extends DatabaseSettings, SigningSettings {
  readonly server?: string;
  readonly idleSeconds?: number;
  /** For a server inside this process. */
  readonly adminToken?: string | undefined;
}

// A holder that has gone may be restarting, and could not if its folder were taken at once.
const RESTART_MS = 5000;
// A holder has no address until it has started, and one that only audits never has.
const START_MS = 30_000;
const LOOK_AGAIN_MS = 200;

/** The server that was named; or else the one that holds the data folder, or one inside this process. */
export class ServerLocator {
  private own: RunningServer | null = null;
  private usedHolder = false;

  constructor(private readonly where: ServerTarget) {}

  /** Where the games are now: a data folder can change hands. */
  async url(): Promise<string> {
    if (this.where.server !== undefined) return this.where.server;
    const since = performance.now();
    while (!this.own) {
      const holder = await folderHolder(this.where);
      if (holder) {
        this.usedHolder = true;
        return holder.url;
      }
      const waited = performance.now() - since;
      if (!this.usedHolder || waited >= RESTART_MS) this.own = await this.host(waited < START_MS);
      if (!this.own) await setTimeout(LOOK_AGAIN_MS);
    }
    return this.own.url;
  }

  /** Rewords an error that names the holder's address, which the user never gave. */
  explain(error: unknown): unknown {
    if (!(error instanceof UnreachableError) || !this.usedHolder || this.own) return error;
    return new Error(
      `Another Cowbell holds the data folder ${this.where.dataDir}, and does not answer. Resume or stop it.`,
      { cause: error },
    );
  }

  async close(): Promise<void> {
    await this.own?.stop();
  }

  /** Null if another process got the folder first, and may be waited for. */
  private async host(mayWait: boolean): Promise<RunningServer | null> {
    const { startServer } = await import('../main.js');
    const {
      databaseUrl,
      dataDir,
      adminToken,
      signingKeyFile,
      retiredKeys,
      idleSeconds = IDLE_SECONDS,
    } = this.where;
    try {
      return await startServer({
        databaseUrl,
        dataDir,
        idleSeconds,
        adminToken,
        signingKeyFile,
        retiredKeys,
        isTemporary: true,
        host: '127.0.0.1',
        port: 0,
        rateLimit: 0,
        trustProxy: 0,
        // The output is the client's.
        logLevel: 'silent',
      });
    } catch (error) {
      if (mayWait && error instanceof (await import('../database/embedded/folder-lock.js')).FolderHeld)
        return null;
      throw error;
    }
  }
}

export async function folderHolder({ databaseUrl, dataDir }: DatabaseSettings): Promise<Holder | null> {
  return databaseUrl ? null : (await import('../database/embedded/folder-lock.js')).findHolder(dataDir);
}
