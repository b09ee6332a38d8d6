import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { readFeedCursor } from '../../event-sourcing/feed/cursor.js';
import { FeedPages } from '../../event-sourcing/feed/feed-pages.js';
import type { FeedPage } from '../../event-sourcing/feed/feed.js';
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
  constructor(private readonly pages: FeedPages) {}

  async execute({ args: { scope, after, first } }: ReadFeed): Promise<FeedPage> {
    const [cursor, limit] = [readFeedCursor(after), checkRange('first', first, 1, LARGEST_PAGE)];
    return this.pages.current({ cursor, limit, listedOnly: scope === 'LISTED' });
  }
}
