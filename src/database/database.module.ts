import { Module, type DynamicModule } from '@nestjs/common';
import { Database } from './database.js';

/** The database is opened before Nest starts, so that a failure to reach it is one plain line. */
@Module({})
export class DatabaseModule {
  static forRoot(database: Database): DynamicModule {
    const providers = [{ provide: Database, useValue: database }];
    return { module: DatabaseModule, global: true, providers, exports: [Database] };
  }
}
