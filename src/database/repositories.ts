import { Inject, type Type } from '@nestjs/common';
import { DataSource, type ObjectLiteral, type QueryRunner, type Repository } from 'typeorm';
import type { Database } from './database.js';

/** Gives the repository of an entity that the module has listed in `DatabaseModule.forFeature`. */
export const InjectRepository = (entity: Type): ParameterDecorator => Inject(entity);

/** It never connects. */
class Unconnected extends DataSource {
  async prepare(): Promise<QueryRunner> {
    await this.buildMetadatas();
    return this.createQueryRunner();
  }
}

/**
 * For reading. TypeORM writes the SQL and makes the entities, and `Database` runs it: TypeORM's own connection would have no
 * time-outs, and its errors quote their parameters.
 */
export async function repositoryOf<Row extends ObjectLiteral>(
  database: Database,
  entity: Type<Row>,
): Promise<Repository<Row>> {
  const runner = await new Unconnected({ type: 'postgres', entities: [entity] }).prepare();
  const query = async (sql: string, values?: unknown[]): Promise<object> => ({
    records: await database.query(sql, values),
  });
  return Object.assign(runner, { query }).manager.getRepository(entity);
}
