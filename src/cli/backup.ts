import { statSync } from 'node:fs';
import type { BackupSource } from '../admin/admin.service.js';
import { backupOf } from '../admin/backup-parts.js';
import type { LogPage } from '../admin/pages.js';
import { describeDatabase } from '../database/describe-database.js';
import type { DatabaseSettings } from '../database/open-database.js';
import { shareBefore } from '../event-sourcing/domain/stream-id.js';
import { printable } from '../games/domain/printable.js';
import { remoteAdminApi, withAdminService } from './admin-api.js';
import { Progress } from './progress.js';
import { save } from './save.js';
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
