import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { readCursor } from '../../event-sourcing/feed/cursor.js';
import { Feed, type FeedPage } from '../../event-sourcing/feed/feed.js';
import { Sequencer } from '../../event-sourcing/feed/sequencer.js';
import { checkRange } from '../../refusal.js';
import type { QueryFeedArgs } from '../../schema.generated.js';

const LARGEST_PAGE = 1000;

export class ReadFeed extends Query<FeedPage> {
  constructor(readonly args: QueryFeedArgs) {
    super();
  }
}

@QueryHandler(ReadFeed)
export class ReadFeedHandler implements IQueryHandler<ReadFeed> {
  constructor(
    private readonly feed: Feed,
    private readonly sequencer: Sequencer,
  ) {}

  async execute({ args: { scope, after, first } }: ReadFeed): Promise<FeedPage> {
    const [cursor, limit] = [readCursor(after), checkRange('first', first, 1, LARGEST_PAGE)];
    await this.sequencer.catchUpSoon();
    return this.feed.read(cursor, limit, { listedOnly: scope === 'LISTED' });
  }
}
