import { Injectable } from '@nestjs/common';
import { Database, type Connection } from '../database/database.js';
import { CommitNotifier, notify } from './commit-notifier.js';
import { recordErasure } from './feed/erasures.js';
import { Sequencer } from './feed/sequencer.js';
import { ReadModels } from './projection.js';
import { waitForLocks } from './stream-locks.js';

/** Removes a stream from the log and every inline projection at once, and tells the feed's readers. */
@Injectable()
export class Eraser {
  constructor(
    private readonly database: Database,
    private readonly models: ReadModels,
    private readonly sequencer: Sequencer,
    private readonly notifier: CommitNotifier,
  ) {}

  /** False if there was no trace of it, or if `onlyIf` said no, which is asked under its lock. */
  async erase(streamId: string, onlyIf?: (connection: Connection) => Promise<boolean>): Promise<boolean> {
    // An erasure takes the next position, so an upgrade must have given out its own.
    await this.sequencer.catchUp();
    const found = await this.database.transaction(async (connection) => {
      await waitForLocks(connection, [streamId]);
      if (onlyIf && !(await onlyIf(connection))) return false;
      await recordErasure(connection, streamId);
      await notify(connection, [streamId]);
      return this.deleteRows(connection, streamId);
    });
    // Nothing listens for NOTIFY on the embedded database.
    if (found) this.notifier.emit([streamId]);
    return found;
  }

  private async deleteRows(connection: Connection, streamId: string): Promise<boolean> {
    await connection.query("SET LOCAL cowbell.erasing = 'on'");
    let found = false;
    for (const table of this.models.tableNames) {
      const rows = await connection.query(`DELETE FROM ${table} WHERE game_id = $1 RETURNING 1`, [streamId]);
      found ||= rows.length > 0;
    }
    return found;
  }
}
