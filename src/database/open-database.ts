import type pg from 'pg';
import { DataSource } from 'typeorm';
import { MIGRATIONS } from '../../migrations/index.js';
import { connectTo } from './connect.js';
import { Database } from './database.js';
import { describeDatabase } from './describe-database.js';
import type { Holder } from './embedded/folder-lock.js';
import { messageOf, SetupError } from './errors.js';
import { isCowbells, migrate } from './migrate.js';

export interface DatabaseSettings {
  readonly databaseUrl?: string | undefined;
  /** The same database, past a pooler that cannot LISTEN. */
  readonly listenUrl?: string | undefined;
  readonly dataDir: string;
}

export interface OpenDatabase {
  readonly database: Database;
  /** Where the data lives, in words, with no password. */
  readonly place: string;
  /** The migrations that opening it ran. */
  readonly migrated: readonly string[];
  /** Leaves a server's address in its data folder, if it has one. */
  announce(holder: Holder): void;
  close(): Promise<void>;
}

/** What may be done to the tables on opening: created and upgraded, only upgraded, or left as they are. */
export type MigrationMode = 'create' | 'upgrade' | 'read';

/** Connects to Postgres, or else to the embedded database, and brings its tables up to date. */
export async function openDatabase(
  { databaseUrl, listenUrl, dataDir }: DatabaseSettings,
  mode: MigrationMode = 'create',
): Promise<OpenDatabase> {
  // PGlite is slow to load, so a server on Postgres never does.
  const folder = databaseUrl
    ? null
    : await (await import('./embedded/data-folder.js')).openDataFolder(dataDir);
  const pool = folder?.pool ?? (await poolFor(databaseUrl ?? ''));
  const place = describeDatabase({ databaseUrl, dataDir });
  const connect = (): Promise<DataSource> =>
    sourceFor(pool)
      .initialize()
      .catch((error: unknown) => {
        const advice = folder
          ? 'Choose another with --data-dir.'
          : 'Check that it is running, and that DATABASE_URL is right.';
        throw new SetupError(`Cannot connect to ${place} (${messageOf(error)}). ${advice}`);
      });

  try {
    const source = await connect();
    const migrated = await prepare(source, mode, place).catch(async (error: unknown) => {
      await source.destroy();
      throw error;
    });
    const close = async (): Promise<void> => {
      await source.destroy();
      await folder?.close();
    };
    const database = new Database(source, databaseUrl ? (listenUrl ?? databaseUrl) : null);
    return { database, place, migrated, announce: (holder) => folder?.announce(holder), close };
  } catch (error) {
    await folder?.close();
    throw error;
  }
}

async function poolFor(databaseUrl: string): Promise<pg.PoolConfig> {
  const { client, pool } = await connectTo(databaseUrl, 'DATABASE_URL', {});
  await client.on('error', () => undefined).end();
  return pool;
}

async function prepare(source: DataSource, mode: MigrationMode, place: string): Promise<string[]> {
  if (mode !== 'create' && !(await isCowbells(source)))
    throw new SetupError(
      `There are no games in ${place}. Say where they are, with --data-dir or DATABASE_URL.`,
    );
  if (mode === 'read') return [];
  await refuseEncoding(source, place);
  return migrate(source);
}

// SQL_ASCII stores whatever bytes it is given. Any other encoding lacks most of the letters that names are written in.
async function refuseEncoding(source: DataSource, place: string): Promise<void> {
  const [setting] = await source.query<{ server_encoding: string }[]>('SHOW server_encoding');
  const encoding = setting?.server_encoding ?? '';
  if (!['UTF8', 'SQL_ASCII'].includes(encoding))
    throw new SetupError(
      `${place} is encoded in ${encoding}, which cannot hold every name. Create one with ENCODING 'UTF8' TEMPLATE template0, and move any games with cowbell backup and cowbell restore.`,
    );
}

function sourceFor(pool: pg.PoolConfig): DataSource {
  return new DataSource({
    type: 'postgres',
    applicationName: 'cowbell',
    // Queries need not wait for the answers to earlier ones.
    extra: { ...pool, pipeline: true },
    migrations: MIGRATIONS,
    installExtensions: false,
    // Its other loggers print a failed migration whatever they are told; this one is silent unless DEBUG asks.
    logger: 'debug',
  });
}
