import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MIGRATIONS } from '../../../migrations/index.js';
import { SetupError } from '../errors.js';

/** The major version of Postgres in the pinned PGlite. */
const POSTGRES = 19;

const markIn = (folder: string): string => join(folder, 'format');

/** Merely opening the embedded database writes to it, so a newer release's folder is known from outside. */
export function refuseNewerFolder(folder: string): void {
  if (
    numberIn(markIn(folder)) > MIGRATIONS.length ||
    numberIn(join(folder, 'pglite', 'PG_VERSION')) > POSTGRES
  ) {
    throw new SetupError(
      `The data folder ${folder} was written by a newer release. Upgrade Cowbell, or choose another with --data-dir.`,
    );
  }
}

/** Leaves the number of migrations that the folder is about to have. */
export function markFolder(folder: string): void {
  if (numberIn(markIn(folder)) === MIGRATIONS.length) return;
  writeFileSync(`${markIn(folder)}.new`, `${MIGRATIONS.length}\n`, { flush: true });
  renameSync(`${markIn(folder)}.new`, markIn(folder));
}

function numberIn(file: string): number {
  return existsSync(file) ? parseInt(readFileSync(file, 'utf8')) : 0;
}
