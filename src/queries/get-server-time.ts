import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database } from '../store/database.js';

export class GetServerTime extends Query<Date> {}

@QueryHandler(GetServerTime)
export class GetServerTimeHandler implements IQueryHandler<GetServerTime> {
  constructor(private readonly database: Database) {}

  async execute(): Promise<Date> {
    return (await this.database.one<{ now: Date }>('SELECT clock_timestamp() AS now')).now;
  }
}
