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
} from 'node:fs';
import { constants } from 'node:os';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { BackupSource } from '../admin/admin.service.js';
import { backupOf } from '../admin/backup-parts.js';
import type { LogPage } from '../admin/pages.js';
import { describeDatabase } from '../database/describe-database.js';
import { syncFolder } from '../database/fsync.js';
import type { DatabaseSettings } from '../database/open-database.js';
import { shareBefore } from '../event-sourcing/domain/stream-id.js';
import { printable } from '../games/domain/printable.js';
import { remoteAdminApi, withAdminService } from './admin-api.js';
import { fileErrorText } from './files.js';
import { Progress } from './progress.js';
import { holderOf } from './stored-games.js';
import { StreamCount } from './stream-count.js';

export interface BackupOptions extends DatabaseSettings {
  readonly output?: string;
  readonly withSigningKey?: boolean;
}

/** Writes every game's log, with its sealed data, to a file or to standard output. */
export async function backup(named: string | undefined, options: BackupOptions): Promise<void> {
  if (named !== undefined && options.output !== undefined)
    throw new Error('Give a FILE or --output, not both.');
  const file = named ?? options.output ?? '-';
  if (file === '-' && process.stdout.isTTY)
    throw new Error('A backup holds live secrets. Give it a FILE, or redirect the output.');

  const progress = new Progress('Backing up');
  const streams = new StreamCount();
  const onPage = ({ logs, next }: LogPage): void => {
    for (const { events } of logs) streams.add(events[0]?.type);
    // It is far more likely the wrong database than a site with nothing left.
    if (
      next === null &&
      streams.total === 0 &&
      file !== '-' &&
      statSync(file, { throwIfNoEntry: false })?.size
    )
      throw new Error(
        `There are no games in ${describeDatabase(options)}, so ${file} was not replaced. Say where they are, with --data-dir or DATABASE_URL.`,
      );
    progress.show(shareBefore(next), streams.inWords);
  };
  const write = (source: BackupSource): Promise<void> =>
    save(backupOf(source, { withSigningKey: options.withSigningKey, onPage }), file).finally(() =>
      progress.clear(),
    );

  const holder = await holderOf(options);
  // It migrates nothing, so that a new release can make the backup that comes before its upgrade.
  await (holder
    ? write(remoteAdminApi(holder))
    : withAdminService(options, (admin) => admin.snapshot(write), 'read'));
  const report = printable(
    `Backed up ${streams.inWords} from ${describeDatabase(options)}${file === '-' ? '' : ` to ${file}`}.`,
  );
  console.error(report);
}

async function save(lines: AsyncIterable<string>, file: string): Promise<void> {
  try {
    if (file === '-') await toStandardOutput(lines);
    // A device or a pipe must be written to, not replaced.
    else if (existsSync(file) && !statSync(file).isFile()) await pipeline(lines, createWriteStream(file));
    else await replace(lines, existsSync(file) ? realpathSync(file) : file, /\.gz$/i.test(file));
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new Error(`Cannot write ${file === '-' ? 'the backup' : file}: ${fileErrorText(error)}.`, {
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

/** The file gets its name only once it is whole and on disk, so a failure never costs the backup before it. */
async function replace(lines: AsyncIterable<string>, file: string, compressed: boolean): Promise<void> {
  const draft = `${file}.${randomUUID().slice(0, 8)}.part`;
  const discard = (): void => rmSync(draft, { force: true });
  process.once('exit', discard);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.once(signal, () => process.exit(128 + constants.signals[signal]));

  const output = createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true });
  await once(output, 'open');
  await (compressed ? pipeline(lines, createGzip(), output) : pipeline(lines, output));
  renameSync(draft, file);
  syncFolder(dirname(file));
}
