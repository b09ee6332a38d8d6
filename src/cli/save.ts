import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import {
  createWriteStream,
  existsSync,
  fchmodSync,
  fstatSync,
  fsyncSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { constants } from 'node:os';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { syncFolder } from '../database/fsync.js';
import { fileErrorText } from './files.js';

/** To a file that only its owner can read, gzipped if its name ends in .gz, or for `-` to standard output. */
export async function save(lines: AsyncIterable<string>, file: string, mayReplace = true): Promise<void> {
  try {
    if (file === '-') await toStandardOutput(lines);
    // A device or a pipe must be written to, not replaced.
    else if (existsSync(file) && !statSync(file).isFile()) await pipeline(lines, createWriteStream(file));
    else
      await replace(lines, existsSync(file) ? realpathSync(file) : file, {
        compressed: /\.gz$/i.test(file),
        mayReplace,
      });
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new Error(`Cannot write ${file === '-' ? 'to standard output' : file}: ${fileErrorText(error)}.`, {
      cause: error,
    });
  }
}

/** A file that the shell opened gets the same care as one that is named. */
async function toStandardOutput(lines: AsyncIterable<string>): Promise<void> {
  const { fd } = process.stdout;
  const stats = fstatSync(fd);
  const isOwnFile = stats.isFile() && stats.uid === process.getuid?.();
  if (isOwnFile) fchmodSync(fd, 0o600);
  await pipeline(lines, process.stdout, { end: false });
  if (isOwnFile) fsyncSync(fd);
}

/** The file gets its name only once it is whole and on disk, so a failure never costs the one before it. */
async function replace(
  lines: AsyncIterable<string>,
  file: string,
  { compressed, mayReplace }: Record<'compressed' | 'mayReplace', boolean>,
): Promise<void> {
  const draft = `${file}.${randomUUID().slice(0, 8)}.part`;
  const discard = (): void => rmSync(draft, { force: true });
  process.once('exit', discard);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.once(signal, () => process.exit(128 + constants.signals[signal]));

  const output = createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true });
  await once(output, 'open');
  await (compressed ? pipeline(lines, createGzip(), output) : pipeline(lines, output));
  if (!mayReplace) writeFileSync(file, '', { flag: 'wx' });
  renameSync(draft, file);
  syncFolder(dirname(file));
}
