import { addressOf, readPostgresUrl } from './postgres-url.js';

/** Where the data lives, in words, with no password. */
export function describeDatabase({
  databaseUrl,
  dataDir,
}: {
  databaseUrl?: string | undefined;
  dataDir: string;
}): string {
  return databaseUrl
    ? `Postgres at ${addressOf(readPostgresUrl(databaseUrl))}`
    : `the embedded database in ${dataDir}`;
}
