import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Database, onlyRow } from '../../database/database.js';

export class GetServerTime extends Query<Date> {}

@QueryHandler(GetServerTime)
export class GetServerTimeHandler implements IQueryHandler<GetServerTime> {
  constructor(private readonly database: Database) {}

  async execute(): Promise<Date> {
    return onlyRow(await this.database.query<{ now: Date }>('SELECT clock_timestamp() AS now')).now;
  }
}
