import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';
import { notify } from '../event-sourcing/commit-notifier.js';
import { recordErasure } from '../event-sourcing/feed/erasures.js';
import { Sequencer } from '../event-sourcing/feed/sequencer.js';
import { ReadModels } from '../event-sourcing/projection.js';
import { waitForLocks } from '../event-sourcing/stream-locks.js';

/** Removes a stream from the log and every read model at once, and tells the feed's readers. */
@Injectable()
export class Eraser {
  constructor(
    private readonly database: Database,
    private readonly models: ReadModels,
    private readonly sequencer: Sequencer,
  ) {}

  /** False if there was no trace of it. */
  async erase(streamId: string): Promise<boolean> {
    // An erasure takes the next position, so an upgrade must have given out its own.
    await this.sequencer.catchUp();
    return this.database.transaction(async (connection) => {
      await waitForLocks(connection, [streamId]);
      await recordErasure(connection, streamId);
      await connection.query("SET LOCAL cowbell.erasing = 'on'");
      let found = false;
      for (const table of this.models.tableNames) {
        const rows = await connection.query(`DELETE FROM ${table} WHERE game_id = $1 RETURNING 1`, [
          streamId,
        ]);
        found ||= rows.length > 0;
      }
      await notify(connection, [streamId]);
      return found;
    });
  }
}
