import { setImmediate } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { positionOf } from './cursor.js';
import { Feed, type FeedPage } from './feed.js';
import { Sequencer } from './sequencer.js';

export interface PageRequest {
  readonly cursor: string;
  readonly limit: number;
  readonly listedOnly: boolean;
}

const KEPT_ENTRIES = 8000;
const KEPT_MS = 2000;
/** Whoever asks for a page this large is likely to ask for the next. */
const READ_AHEAD_FROM = 200;
/** However many readers are catching up, they leave the rest of the pool to moves. */
const READS_AT_ONCE = 2;

/** Keeps the feed's latest pages for a moment, so that readers at one cursor share a read, and the next can be read ahead. */
@Injectable()
export class FeedPages {
  private readonly pages = new LRUCache<string, Promise<FeedPage>>({
    maxSize: KEPT_ENTRIES,
    ttl: KEPT_MS,
    ttlAutopurge: true,
  });
  private readonly queue = pLimit(READS_AT_ONCE);

  constructor(
    private readonly feed: Feed,
    private readonly sequencer: Sequencer,
  ) {}

  /** A page that holds nothing erased, as of the sequencer's latest run. It may end before the head that that found. */
  shared(request: PageRequest): Promise<FeedPage> {
    const { cursor, limit, listedOnly } = request;
    const key = this.keyOf(request);
    let page = this.pages.get(key);
    if (!page) {
      page = this.queue(() => this.feed.read(cursor, limit, { listedOnly }));
      this.pages.set(key, page, { size: limit });
      const forget = (): boolean => this.pages.delete(key);
      page.then(({ endCursor }) => endCursor === cursor && forget(), forget);
    }
    return page;
  }

  /** A page of the feed with every event that has been acknowledged by now. */
  async current(request: PageRequest): Promise<FeedPage> {
    const { cursor, limit, listedOnly } = request;
    const head = await this.sequencer.catchUpOrRefuse();
    const kept = await this.take(request)?.catch(() => undefined);
    // Only a page that reached the head can have grown.
    const page =
      kept?.hasNextPage && positionOf(kept.endCursor) < head.position
        ? { ...kept, headCursor: head.cursor }
        : await this.feed.read(cursor, limit, { listedOnly });
    if (page.hasNextPage && limit >= READ_AHEAD_FROM) {
      void this.shared({ ...request, cursor: page.endCursor });
      // Lets that query go out, so that the database works on it while this page is being written.
      await setImmediate();
    }
    return page;
  }

  // A page is dropped once it is used, so that it is garbage-collected while that is still cheap.
  private take(request: PageRequest): Promise<FeedPage> | undefined {
    const page = this.pages.get(this.keyOf(request));
    this.pages.delete(this.keyOf(request));
    return page;
  }

  private keyOf({ cursor, limit, listedOnly }: PageRequest): string {
    return [cursor, limit, listedOnly, this.sequencer.head.lastErasure].join();
  }
}
