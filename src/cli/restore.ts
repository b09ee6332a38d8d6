import { statSync } from 'node:fs';
import { BadBackup, readBackup, type BackupPart } from '../admin/backup-format.js';
import type { Restored, RestoreOptions } from '../admin/restorer.js';
import { describeDatabase } from '../database/describe-database.js';
import type { DatabaseSettings } from '../database/open-database.js';
import { idOf } from '../event-sourcing/domain/log.js';
import { shareBefore } from '../event-sourcing/domain/stream-id.js';
import { withAdminService } from './admin-api.js';
import { linesOf } from './backup-file.js';
import { nameOf } from './files.js';
import { print } from './output.js';
import { Progress } from './progress.js';
import { StreamCount } from './stream-count.js';

// An archive brings back any number of games.
const MOST_NAMED = 20;

/** Adds a backup's games to the database: all of them, or none. */
export async function restore(file: string, settings: DatabaseSettings & RestoreOptions): Promise<void> {
  const progress = new Progress('Restoring');
  const streams = new StreamCount();
  async function* parts(): AsyncGenerator<BackupPart> {
    for await (const part of readBackup(linesOf(file))) {
      yield part;
      if (!('events' in part)) continue;
      streams.add(part.events[0]?.type);
      if (streams.total % 100 === 0) progress.show(shareBefore(idOf(part)), streams.inWords);
    }
  }
  try {
    // Opening a database migrates it, so a file is read through first. A pipe can be read only once.
    if (file !== '-' && !isPipe(file)) await readThrough(readBackup(linesOf(file)));
    const count = await withAdminService(settings, (admin) => admin.restore(parts(), settings)).finally(() =>
      progress.clear(),
    );

    const { added, extended, present, failures } = count;
    print(
      `Restored ${streams.inWords} to ${describeDatabase(settings)}: ${added} added, ${extended} brought up to date, ${present} already there.`,
      ...exceptionsIn(count, settings),
      ...failures,
    );
  } catch (error) {
    if (!(error instanceof BadBackup)) throw error;
    throw new Error(`Cannot restore ${nameOf(file)}. ${error.message} No game was changed.`, {
      cause: error,
    });
  }
}

function exceptionsIn(restored: Restored, { includeErased }: RestoreOptions): string[] {
  const { erased, invalid, broughtBack, stillHeld, untrustedKeys, retiredThere } = restored;
  const bringBack = includeErased ? '' : ' --include-erased brings back those that were erased here.';
  return [
    ...(erased > 0
      ? [`Left out, as they were erased here or while the backup ran: ${erased}.${bringBack}`]
      : []),
    ...(invalid > 0
      ? [
          `Left out of the read models, for failing their audit: ${invalid}. \`cowbell audit --all\` says why.`,
        ]
      : []),
    ...(broughtBack.length > MOST_NAMED
      ? [`Brought back, after they had been erased here: ${broughtBack.length}.`]
      : broughtBack.map((id) => `Brought back ${id}, which had been erased here.`)),
    ...stillHeld.map(
      (id) => `Kept ${id}, which the backup has as erased. To erase it here too: cowbell erase ${id}`,
    ),
    ...untrustedKeys.map(
      (kid) =>
        `The backup's key ${kid} is not published here, so its receipts will not verify. If its owner may sign for any game of this site, restore again with --trust-keys.`,
    ),
    ...retiredThere.map(
      (kid) =>
        `The backup has this site's key ${kid} as retired. To retire it here too, add it to COWBELL_RETIRED_KEYS.`,
    ),
  ];
}

function isPipe(file: string): boolean {
  try {
    return !statSync(file).isFile() && !statSync(file).isDirectory();
  } catch {
    // Reading it will say what is wrong.
    return false;
  }
}

async function readThrough(parts: AsyncIterator<BackupPart>): Promise<void> {
  while (!(await parts.next()).done);
}
