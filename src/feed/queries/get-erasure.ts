import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database } from '../../database/database.js';
import { readStreamId } from '../../event-sourcing/domain/stream-id.js';
import { findErasure, type Erasure } from '../../event-sourcing/feed/erasures.js';
import type { QueryErasureArgs } from '../../schema.generated.js';

export class GetErasure extends Query<Erasure | null> {
  constructor(readonly args: QueryErasureArgs) {
    super();
  }
}

@QueryHandler(GetErasure)
export class GetErasureHandler implements IQueryHandler<GetErasure> {
  constructor(private readonly database: Database) {}

  async execute({ args }: GetErasure): Promise<Erasure | null> {
    const streamId = readStreamId(args.id);
    return streamId === null ? null : findErasure(this.database, streamId);
  }
}
