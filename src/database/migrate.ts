import { MigrationExecutor, type DataSource, type QueryRunner } from 'typeorm';
import { MIGRATION_LOCK } from './advisory-locks.js';
import { messageOf, SetupError } from './errors.js';
import { localSettings, NO_TIMEOUTS } from './transaction-settings.js';

const ADVICE: Partial<Record<string, string>> = {
  '25006': 'It is read-only: name the primary in DATABASE_URL.',
  '53100': 'Make room on its disk.',
};

/** Runs the pending migrations in one transaction, and returns their names. Nodes that start at once take turns. */
export async function migrate(source: DataSource): Promise<string[]> {
  try {
    return await source.transaction('READ COMMITTED', async (manager) => {
      await manager.query(localSettings(NO_TIMEOUTS));
      await manager.query(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
      // It throws if the database is a newer release's, or another program's.
      await isCowbells(source, manager.queryRunner);
      const ran = await new MigrationExecutor(source, manager.queryRunner).executePendingMigrations();
      return ran.map(({ name }) => name);
    });
  } catch (error) {
    if (error instanceof SetupError) throw error;
    const { code = '' } = error as { code?: string };
    const cure = ADVICE[code] ?? 'Give Cowbell a database of its own, in which it may create tables.';
    throw new SetupError(`Cannot migrate the database (${messageOf(error)}). ${cure}`);
  }
}

/** Whether the database has Cowbell's tables. It changes nothing, and refuses a database that this release cannot read. */
export async function isCowbells(source: DataSource, runner?: QueryRunner): Promise<boolean> {
  const asked = runner ?? source;
  const [table] = (await asked.query("SELECT to_regclass('migrations') AS name")) as {
    name: string | null;
  }[];
  const ran = table?.name ? ((await asked.query('SELECT name FROM migrations')) as { name: string }[]) : [];
  const known = source.migrations.map(({ constructor }) => constructor.name);
  const unknown = ran.find(({ name }) => !known.includes(name));
  if (!unknown) return ran.length > 0;
  throw new SetupError(
    ran.some(({ name }) => known.includes(name))
      ? `The database was written by a newer release (it has ${unknown.name}). Upgrade Cowbell.`
      : `The database is another program's (it has ${unknown.name}). Give Cowbell one of its own.`,
  );
}
