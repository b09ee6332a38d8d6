import { QueryBus } from '@nestjs/cqrs';
import { Args, Query, Resolver } from '@nestjs/graphql';
import type * as Schema from '../schema.generated.js';
import { AuditGame } from './audit-game.js';

@Resolver()
export class AuditResolver {
  constructor(private readonly queries: QueryBus) {}

  @Query()
  audit(@Args() args: Schema.QueryAuditArgs): Promise<Schema.AuditReport | null> {
    return this.queries.execute(new AuditGame(args));
  }
}
