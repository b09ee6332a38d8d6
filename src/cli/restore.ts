import { statSync } from 'node:fs';
import { BadBackup, readBackup, type BackupPart } from '../admin/backup-format.js';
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

/** Adds a backup's games to the database: all of them, or none. */
export async function restore(file: string, settings: DatabaseSettings): Promise<void> {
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
    const count = await withAdminService(settings, (admin) => admin.restore(parts())).finally(() =>
      progress.clear(),
    );

    const { added, extended, present, invalid, broughtBack, stillHeld, foreignKeys, failures } = count;
    print(
      `Restored ${streams.inWords} to ${describeDatabase(settings)}: ${added} added, ${extended} brought up to date, ${present} already there.`,
    );
    if (invalid > 0)
      print(
        `Left out of the read models, for failing their audit: ${invalid}. \`cowbell audit --all\` says why. A daily among them still reaches the daily's tables, until it is erased.`,
      );
    print(
      ...failures,
      ...broughtBack.map(
        (id) => `Brought back ${id}, which had been erased here. To erase it again: cowbell erase ${id}`,
      ),
      ...stillHeld.map(
        (id) => `Kept ${id}, which the backup has as erased. To erase it here too: cowbell erase ${id}`,
      ),
      ...foreignKeys.map(
        (kid) =>
          `This site keeps its signing key, and now also publishes the backup's. To leave that out, add it to COWBELL_RETIRED_KEYS: ${kid}`,
      ),
    );
  } catch (error) {
    if (!(error instanceof BadBackup)) throw error;
    throw new Error(`Cannot restore ${nameOf(file)}. ${error.message} No game was changed.`, {
      cause: error,
    });
  }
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
