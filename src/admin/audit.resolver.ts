import { QueryBus } from '@nestjs/cqrs';
import { Args, Query, Resolver } from '@nestjs/graphql';
import { AuditGame } from './audit-game.js';
import { ReviewGuesses } from '../games/queries/review-guesses.js';
import type * as Schema from '../schema.generated.js';

/** Judgements on a game: of the server's part in it, and of a player's. */
@Resolver()
export class AuditResolver {
  constructor(private readonly queries: QueryBus) {}

  @Query()
  audit(@Args() args: Schema.QueryAuditArgs): Promise<Schema.AuditReport | null> {
    return this.queries.execute(new AuditGame(args));
  }

  @Query()
  review(@Args() args: Schema.QueryReviewArgs): Promise<Schema.GuessReview[] | null> {
    return this.queries.execute(new ReviewGuesses(args));
  }
}
