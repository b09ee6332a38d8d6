import { Module, type DynamicModule, type Type } from '@nestjs/common';
import { Database } from './database.js';
import { repositoryOf } from './repositories.js';

/** The database is opened before Nest starts, so that a failure to reach it is one plain line. */
@Module({})
export class DatabaseModule {
  static forRoot(database: Database): DynamicModule {
    const providers = [{ provide: Database, useValue: database }];
    return { module: DatabaseModule, global: true, providers, exports: [Database] };
  }

  static forFeature(entities: readonly Type<object>[]): DynamicModule {
    const providers = entities.map((entity) => ({
      provide: entity,
      inject: [Database],
      useFactory: (database: Database) => repositoryOf(database, entity),
    }));
    return { module: DatabaseModule, providers, exports: [...entities] };
  }
}
