import type pg from 'pg';
import { DataSource } from 'typeorm';
import { MIGRATIONS } from '../../migrations/index.js';
import { Database, PATIENCE_MS } from './database.js';
import { messageOf, SetupError } from './errors.js';
import type { Holder } from './folder-lock.js';
import { EventRow } from './log.js';
import { isCowbells, migrate } from './migrate.js';
import { placeOf } from './place.js';
import type { Entity } from './projection.js';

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
export type Opening = 'create' | 'upgrade' | 'read';

/** Connects to Postgres, or else to the embedded database, and brings its tables up to date. */
export async function openDatabase(
  { databaseUrl, listenUrl, dataDir }: DatabaseSettings,
  entities: readonly Entity[],
  opening: Opening = 'create',
): Promise<OpenDatabase> {
  // PGlite is slow to load, so a server on Postgres never does.
  const folder = databaseUrl ? null : await (await import('./data-folder.js')).openDataFolder(dataDir);
  const pool = folder?.pool ?? { connectionString: databaseUrl, connectionTimeoutMillis: PATIENCE_MS };
  const place = placeOf({ databaseUrl, dataDir });
  const connect = (config: pg.PoolConfig): Promise<DataSource> =>
    sourceFor(config, entities)
      .initialize()
      .catch((error: unknown) => {
        const advice = folder
          ? 'Choose another with --data-dir.'
          : 'Check that it is running, and that DATABASE_URL is right.';
        throw new SetupError(`Cannot connect to ${place} (${messageOf(error)}). ${advice}`);
      });

  try {
    // Migrations get connections of their own, since they may take longer than any query in play should.
    const patient = await connect(pool);
    const migrated = await prepare(patient, opening, place).finally(() => patient.destroy());
    const source = await connect(folder ? pool : { ...pool, query_timeout: PATIENCE_MS + 1000 });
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

async function prepare(source: DataSource, opening: Opening, place: string): Promise<string[]> {
  if (opening !== 'create' && !(await isCowbells(source)))
    throw new SetupError(
      `There are no games in ${place}. Say where they are, with --data-dir or DATABASE_URL.`,
    );
  return opening === 'read' ? [] : migrate(source);
}

function sourceFor(pool: pg.PoolConfig, entities: readonly Entity[]): DataSource {
  return new DataSource({
    type: 'postgres',
    applicationName: 'cowbell',
    // Queries need not wait for the answers to earlier ones.
    extra: { ...pool, pipeline: true },
    entities: [EventRow, ...entities],
    migrations: MIGRATIONS,
    installExtensions: false,
    // Its other loggers print a failed migration whatever they are told; this one is silent unless DEBUG asks.
    logger: 'debug',
  });
}
