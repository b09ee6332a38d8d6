import { Injectable } from '@nestjs/common';
import { isUnavailable } from '../../refusal.js';
import {
  IteratorGroup,
  type Next,
  type SubscriptionIterator,
} from '../subscriptions/subscription-iterator.js';
import { FeedPages } from './feed-pages.js';
import type { FeedEntry, FeedPage } from './feed.js';
import { Sequencer } from './sequencer.js';

/** A subscriber holds one page, however far behind it is. */
const PAGE = 100;

interface Reader {
  readonly listedOnly: boolean;
  /** Of the last entry that it was given, or past what its scope hides after that. */
  cursor: string;
  page: FeedPage | null;
  /** How many of the page's entries it has been given. */
  given: number;
  /** The latest erasure that was known when its page was asked for. */
  lastErasure: number;
  isReading: boolean;
  /** The run of the sequencer during which a read brought it no further. It tries again after the next. */
  idleAt: number;
  failure: Error | null;
}

/** Catch-up subscriptions to the feed. Each reads pages at its own pace, and those at the same cursor share a read. */
@Injectable()
export class FeedSubscriptions {
  private readonly iterators = new IteratorGroup();
  private runs = 0;

  constructor(
    private readonly pages: FeedPages,
    private readonly sequencer: Sequencer,
  ) {
    sequencer.onRun(() => {
      this.runs++;
      void this.iterators.wake();
    });
  }

  follow(cursor: string, listedOnly: boolean): Promise<SubscriptionIterator<FeedEntry>> {
    const reader: Reader = {
      listedOnly,
      cursor,
      page: null,
      given: 0,
      lastErasure: 0,
      isReading: false,
      idleAt: -1,
      failure: null,
    };
    const iterator: SubscriptionIterator<FeedEntry> = this.iterators.open(() => {
      const next = this.nextFor(reader);
      if (next === 'wait' && this.needsPage(reader)) void this.read(reader).then(() => iterator.wake());
      return next;
    });
    return iterator.after(async () => {
      // It must not be given what was erased before it began. An outage it waits out, as other subscriptions do.
      await this.sequencer.catchUpOrRefuse().catch(() => undefined);
      await this.read(reader);
      if (reader.failure) throw reader.failure;
    });
  }

  private nextFor(reader: Reader): Next<FeedEntry> {
    if (reader.failure) return reader.failure;
    // The page may hold entries that have been erased since.
    if (reader.lastErasure !== this.sequencer.head.lastErasure) reader.page = null;
    const entry = reader.page?.entries[reader.given++];
    reader.cursor = entry?.cursor ?? reader.page?.endCursor ?? reader.cursor;
    if (entry) return { value: entry };
    reader.page = null;
    return 'wait';
  }

  private needsPage({ isReading, idleAt, cursor }: Reader): boolean {
    return !isReading && idleAt !== this.runs && cursor !== this.sequencer.head.cursor;
  }

  private async read(reader: Reader): Promise<void> {
    const { lastErasure } = this.sequencer.head;
    const run = this.runs;
    reader.isReading = true;
    try {
      const page = await this.pages.shared({
        cursor: reader.cursor,
        limit: PAGE,
        listedOnly: reader.listedOnly,
      });
      Object.assign(reader, { page, given: 0, lastErasure });
      if (page.endCursor === reader.cursor) reader.idleAt = run;
    } catch (error) {
      if (isUnavailable(error)) reader.idleAt = this.runs;
      else reader.failure = error as Error;
    }
    reader.isReading = false;
  }
}
