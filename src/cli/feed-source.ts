import { randomUUID } from 'node:crypto';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import type { FeedEntry, FeedPage, FeedScope } from '../schema.generated.js';
import { Api } from './api.js';
import { Unreachable } from './http.js';
import { folderHolder, ServerLocator, type ServerTarget } from './server-locator.js';

// A page of entries with the longest names still fits in a reply.
const PAGE = 500;
// A socket can die without a word, so even a quiet feed is asked again after this long.
const QUIET_MS = 20_000;

const READ = `query ($scope: FeedScope!, $after: String) {
  feed(scope: $scope, after: $after, first: ${PAGE}) {
    entries { cursor position streamId streamType version type occurredAt data previousHash hash }
    endCursor
    hasNextPage
  }
}`;
const WAIT =
  'subscription ($scope: FeedScope!, $after: String) { feed(scope: $scope, after: $after) { position } }';

export type Page = Omit<FeedPage, 'headCursor'> & { readonly entries: readonly FeedEntry[] };

/** The feed of the server that was named, of the one that holds the data folder, or of one inside this process. */
export class FeedSource {
  private readonly ownToken = randomUUID();
  private own: ServerLocator | null;
  private socket: { readonly url: string; readonly client: ReturnType<typeof createClient> } | undefined;

  constructor(
    private readonly where: ServerTarget,
    private readonly scope: FeedScope,
  ) {
    this.own = new ServerLocator({ ...where, adminToken: this.ownToken });
  }

  async read(after: string | undefined): Promise<Page> {
    const { url, authorization } = await this.locate();
    const api = new Api(url, { headers: authorization ? { authorization } : {} });
    return (await api.ask<{ feed: Page }>(READ, { scope: this.scope, after })).feed;
  }

  /**
   * Resolves with true when there is news after a cursor. The subscription only says when to read, so entries never
   * pile up in memory behind a slow pipe.
   */
  async waitForNews(after: string): Promise<boolean> {
    // No server could start on a data folder that this process kept.
    if (!this.where.databaseUrl) await this.closeOwn();
    const { url, authorization } = await this.locate();
    if (this.socket?.url !== url) {
      this.socket?.client.terminate();
      const client = createClient({
        url: url.replace('http', 'ws'),
        webSocketImpl: WebSocket,
        connectionParams: { authorization },
        retryAttempts: 0,
        lazyCloseTimeout: QUIET_MS,
      });
      this.socket = { url, client };
    }
    const news = this.socket.client.iterate({ query: WAIT, variables: { scope: this.scope, after } });
    const timer = setTimeout(() => void news.return?.(), QUIET_MS);
    const hasNews = await news.next().then(
      (result) => !result.done && !result.value.errors,
      () => false,
    );
    clearTimeout(timer);
    await news.return?.();
    if (!hasNews) this.hangUp();
    return hasNews;
  }

  async close(): Promise<void> {
    this.hangUp();
    await this.closeOwn();
  }

  private hangUp(): void {
    this.socket?.client.terminate();
    this.socket = undefined;
  }

  private async closeOwn(): Promise<void> {
    await this.own?.close();
    this.own = null;
  }

  private async locate(): Promise<{ url: string; authorization?: string }> {
    const { server, adminToken, dataDir } = this.where;
    if (server !== undefined)
      return {
        url: server,
        authorization: this.scope === 'ALL' && adminToken ? `Bearer ${adminToken}` : undefined,
      };
    const url = await this.own?.url();
    const holder = await folderHolder(this.where);
    if (holder) return { url: holder.url, authorization: `Bearer ${holder.key}` };
    if (url) return { url, authorization: `Bearer ${this.ownToken}` };
    throw new Unreachable(dataDir, 'no server has it open');
  }
}
