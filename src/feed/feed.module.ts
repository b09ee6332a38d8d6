import { Module } from '@nestjs/common';
import { FeedResolver } from './feed.resolver.js';
import { FeedMetadataResolver } from './metadata.resolver.js';
import { GetErasureHandler } from './queries/get-erasure.js';
import { ReadFeedHandler } from './queries/read-feed.js';

/** The event store's feed, for readers outside the server. */
@Module({ providers: [ReadFeedHandler, GetErasureHandler, FeedResolver, FeedMetadataResolver] })
export class FeedModule {}
