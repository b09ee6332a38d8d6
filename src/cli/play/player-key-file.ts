import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import envPaths from 'env-paths';
import { describeDatabase } from '../../database/describe-database.js';
import { makePrivateFolder, syncFolder } from '../../database/fsync.js';
import { sha256 } from '../../event-sourcing/domain/sha256.js';
import { findKey } from '../../players/domain/key.js';
import { fileErrorText, readUpTo } from '../files.js';
import type { PlayOptions } from './options.js';

const LARGEST_BYTES = 65_536;

/** Each site has a file of its own, so that none is sent another's key. */
export function keyFileFor(options: PlayOptions): string {
  const { keyFile, server } = options;
  const site = sha256(server ?? describeDatabase(options)).slice(0, 12);
  const label = server === undefined ? 'local' : new URL(server).host.replace(/[^\w.-]/g, '_');
  return keyFile ?? join(envPaths('cowbell', { suffix: '' }).config, `${label}-${site}.key`);
}

/** Null if there is no such file. */
export async function readKeyFile(file: string): Promise<string | null> {
  const bytes = await readUpTo(createReadStream(file), LARGEST_BYTES).catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
    throw new Error(`Cannot read your key from ${file}: ${fileErrorText(error)}.`, { cause: error });
  });
  const key = bytes && findKey(legacyHookDecode(bytes));
  if (bytes && !key)
    throw new Error(
      `${file} holds no key, which is player_ and 32 hex digits. Check that it is whole. To start as a new player, give another --key-file.`,
    );
  return key;
}

/** For its owner alone. It never replaces a file, as a lost key cannot be recovered. */
export async function writeKeyFile(file: string, key: string): Promise<void> {
  try {
    makePrivateFolder(dirname(file));
    await writeFile(file, `${key}\n`, { flag: 'wx', mode: 0o600, flush: true });
    syncFolder(dirname(file));
  } catch (error) {
    throw new Error(
      `Cannot keep your key in ${file}: ${fileErrorText(error)}. Choose another place with --key-file.`,
      { cause: error },
    );
  }
}
