import { closeSync, fsyncSync, mkdirSync, openSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

/** A file that was created, renamed or removed survives a power cut only once its folder is synced. Windows cannot do that. */
export function syncFolder(folder: string): void {
  if (process.platform !== 'win32') sync(folder, 'r');
}

/** Creates a folder for its owner alone, with any missing parents, so that it survives a power cut. */
export function makePrivateFolder(folder: string): void {
  const first = mkdirSync(resolve(folder), { recursive: true, mode: 0o700 });
  for (let made = resolve(folder); first && made.startsWith(first); made = dirname(made))
    syncFolder(dirname(made));
}

export function syncFile(file: string): void {
  sync(file, 'r+');
}

function sync(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
