import { Injectable } from '@nestjs/common';
import { Database, type Connection } from '../database/database.js';
import { CommitNotifier, notify } from './commit-notifier.js';
import { recordErasures } from './feed/erasures.js';
import { Sequencer } from './feed/sequencer.js';
import { ReadModels } from './projection.js';
import { waitForLocks } from './stream-locks.js';

/** Removes streams from the log and every inline projection at once, and tells the feed's readers. */
@Injectable()
export class Eraser {
  constructor(
    private readonly database: Database,
    private readonly models: ReadModels,
    private readonly sequencer: Sequencer,
    private readonly notifier: CommitNotifier,
  ) {}

  /** Up to 100 streams. False if there was no trace of any, or if `onlyIf` said no, which is asked under their locks. */
  async erase(
    streamIds: readonly string[],
    onlyIf?: (connection: Connection) => Promise<boolean>,
  ): Promise<boolean> {
    // An erasure takes the next position, so an upgrade must have given out its own.
    await this.sequencer.catchUp();
    const found = await this.database.transaction(async (connection) => {
      await waitForLocks(connection, streamIds);
      if (onlyIf && !(await onlyIf(connection))) return false;
      await recordErasures(connection, streamIds);
      await notify(connection, streamIds);
      return this.deleteRows(connection, streamIds);
    });
    // Nothing listens for NOTIFY on the embedded database.
    if (found) this.notifier.emit(streamIds);
    return found;
  }

  private async deleteRows(connection: Connection, streamIds: readonly string[]): Promise<boolean> {
    await connection.query("SET LOCAL cowbell.erasing = 'on'");
    let found = false;
    for (const table of this.models.tableNames) {
      const rows = await connection.query(
        `DELETE FROM ${table} WHERE game_id = ANY ($1::uuid[]) RETURNING 1`,
        [streamIds],
      );
      found ||= rows.length > 0;
    }
    return found;
  }
}
