import { randomUUID } from 'node:crypto';
import { UnreachableError } from '../lib/client.js';
import { folderHolder, ServerLocator, type ServerTarget } from './server-locator.js';

/** Finds the feed: on the server that was named, the one that holds the data folder, or one inside this process. */
export class FeedSource {
  private readonly ownToken = randomUUID();
  private own: ServerLocator | null;

  constructor(private readonly where: ServerTarget) {
    this.own = new ServerLocator({ ...where, adminToken: this.ownToken });
  }

  /** Where it is now, and the token that gives all of it there. */
  async locate(): Promise<{ url: string; token: string | undefined }> {
    const { server, adminToken, dataDir } = this.where;
    if (server !== undefined) return { url: server, token: adminToken };
    const url = await this.own?.url();
    const holder = await folderHolder(this.where);
    if (holder) return { url: holder.url, token: holder.key };
    if (url) return { url, token: this.ownToken };
    throw new UnreachableError(dataDir, 'no server has it open');
  }

  /** Stops the server inside this process, if there is one, and starts no other. */
  async close(): Promise<void> {
    await this.own?.close();
    this.own = null;
  }
}
