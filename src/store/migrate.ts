import { MigrationExecutor, type DataSource, type QueryRunner } from 'typeorm';
import { messageOf, SetupError } from './errors.js';

// Advisory locks with two keys never collide with the games' locks, which have one.
const MIGRATION_LOCK = '1668249442, 1';

/** Runs the pending migrations in one transaction, and returns their names. Nodes that start at once take turns. */
export async function migrate(source: DataSource): Promise<string[]> {
  try {
    return await source.transaction(async (manager) => {
      await manager.query(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
      return runPending(source, manager.queryRunner);
    });
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new SetupError(
      `Cannot migrate the database (${messageOf(error)}). Give Cowbell a database of its own, in which it may create tables.`,
    );
  }
}

async function runPending(source: DataSource, runner: QueryRunner | undefined): Promise<string[]> {
  const executor = new MigrationExecutor(source, runner);
  const known = source.migrations.map(({ constructor }) => constructor.name);
  const unknown = (await executor.getExecutedMigrations()).find(({ name }) => !known.includes(name));
  if (unknown) {
    throw new SetupError(
      `The database was written by a newer release (it has ${unknown.name}). Upgrade Cowbell.`,
    );
  }
  return (await executor.executePendingMigrations()).map(({ name }) => name);
}
