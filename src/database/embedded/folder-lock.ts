import { closeSync, existsSync, openSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { messageOf, SetupError } from '../errors.js';
import { makePrivateFolder } from '../fsync.js';

/** How to reach the server that holds a data folder. Only who can read the folder learns the key. */
export interface Holder {
  readonly url: string;
  readonly key: string;
}

/** The holder may be about to let go, or to announce itself, so some callers wait. */
export class FolderHeld extends SetupError {}

const lockIn = (folder: string): string => join(folder, 'lock');
const holderIn = (folder: string): string => join(folder, 'server.json');

/**
 * Two PGlites on one folder both start, and one loses its writes. The operating system holds this lock,
 * so it goes with its process, however that ends. Returns a function that releases it.
 */
export function takeLock(folder: string): () => void {
  let file: number;
  try {
    makePrivateFolder(folder);
    file = openSync(lockIn(folder), 'a+');
  } catch (error) {
    throw unusable(folder, error);
  }
  if (!tryLock(file)) {
    closeSync(file);
    throw new FolderHeld(
      `Another Cowbell holds the data folder ${folder}. Stop it, or choose another with --data-dir.`,
    );
  }
  const forgetHolder = (): void => rmSync(holderIn(folder), { force: true });
  forgetHolder();
  return () => {
    forgetHolder();
    closeSync(file);
  };
}

/** Only whoever has the folder's lock may call this. */
export function announce(folder: string, holder: Holder): void {
  const draft = `${holderIn(folder)}.new`;
  writeFileSync(draft, JSON.stringify(holder), { mode: 0o600 });
  renameSync(draft, holderIn(folder));
}

/** The server that holds the folder now, if one does. */
export function findHolder(folder: string): Holder | null {
  if (!existsSync(holderIn(folder)) || !existsSync(lockIn(folder))) return null;
  const file = openSync(lockIn(folder), 'a+');
  try {
    // A server that was killed leaves its address behind, but not its lock.
    return tryLock(file) ? null : (JSON.parse(readFileSync(holderIn(folder), 'utf8')) as Holder);
  } catch (error) {
    // It has stopped this very moment.
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
    throw error;
  } finally {
    closeSync(file);
  }
}

export function unusable(folder: string, error: unknown): SetupError {
  return new SetupError(
    `Cannot use the data folder ${folder} (${messageOf(error)}). Choose another with --data-dir.`,
  );
}
