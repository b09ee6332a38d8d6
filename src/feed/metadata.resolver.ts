import { Parent, ResolveField, Resolver } from '@nestjs/graphql';
import type { FeedEntry } from '../event-sourcing/feed/feed.js';

@Resolver('FeedEntry')
export class FeedMetadataResolver {
  /** It names each key that it gives, since stored metadata also holds codes and keys' hashes. */
  @ResolveField()
  metadata(@Parent() { stored }: FeedEntry): object | null {
    if (!stored) return null;
    const { correlationId, causationId, metadata = {} } = stored;
    const {
      players,
      playerId,
      daily,
      partOf: tournament,
      round,
      entrant,
    } = metadata as Record<string, unknown>;
    return { correlationId, causationId, players, playerId, daily, tournament, round, entrant };
  }
}
