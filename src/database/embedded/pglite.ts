import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PGlite } from '@electric-sql/pglite';
import { syncFile, syncFolder } from '../fsync.js';
import { SyncingFS } from './syncing-fs.js';

const EMPTY_DATABASE = fileURLToPath(new URL('empty-database.tar.gz', import.meta.url));
// -F turns fsync off.
const START_PARAMS = PGlite.defaultStartParams.filter((param) => param !== '-F');
const SETTINGS = [
  // Emscripten's fdatasync does nothing.
  'wal_sync_method=fsync',
  // How much WAL a checkpoint keeps for reuse.
  'min_wal_size=32MB',
  'max_wal_size=64MB',
  // Play waits for an ANALYZE, so it takes a small sample.
  'default_statistics_target=10',
];
const FATAL_MESSAGE = /^(?:\d{4}-[^[]+\[\d+\] (?:PANIC|FATAL): +(.*)|(Aborted\(.*))/;

/** Opens the embedded database in a data folder whose lock is held, creating it if need be. */
export async function openPglite(folder: string): Promise<PGlite> {
  const files = join(folder, 'pglite');
  // A first start that was killed leaves half a database, which holds no game and would never open.
  const unfinished = join(folder, 'creating');
  if (existsSync(unfinished)) rmSync(files, { recursive: true, force: true });
  if (!existsSync(files)) {
    writeFileSync(unfinished, '');
    syncFolder(folder);
    mkdirSync(files, { mode: 0o700 });
    const { extract } = await import('tar');
    extract({ file: EMPTY_DATABASE, cwd: files, sync: true, strict: true, preserveOwner: false });
    syncTree(files);
  }
  const pglite = await PGlite.create({
    fs: new SyncingFS(files),
    startParams: [...START_PARAMS, ...SETTINGS.flatMap((setting) => ['-c', setting])],
    onStderr: (line) => {
      const [, message, abort] = FATAL_MESSAGE.exec(line) ?? [];
      const cause = message ?? abort;
      return cause !== undefined && halt(folder, cause);
    },
  });
  rmSync(unfinished, { force: true });
  // If the marker came back after a power cut, the next start would delete the database.
  syncFolder(folder);
  return pglite;
}

function syncTree(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true }))
    (entry.isDirectory() ? syncTree : syncFile)(join(folder, entry.name));
  syncFolder(folder);
}

/**
 * Ends the process there and then. PGlite carries on after Postgres has given up, in a loop that never yields, and
 * only a new start recovers from the WAL.
 */
export function halt(folder: string, cause: string): never {
  const cure = /No space left|quota/i.test(cause)
    ? 'Make room on its disk, and start again: no move that was confirmed is lost.'
    : 'Start again, and if that fails too, restore a backup into a new --data-dir.';
  try {
    writeSync(2, `error: The embedded database in ${folder} has stopped (${cause}). ${cure}\n`);
  } finally {
    process.exit(1);
  }
}
