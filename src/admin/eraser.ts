import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';
import { notify } from '../event-sourcing/commit-notifier.js';
import { ReadModels } from '../event-sourcing/projection.js';
import { waitForLocks } from '../event-sourcing/stream-locks.js';

/** Removes a stream from the log and every read model at once. */
@Injectable()
export class Eraser {
  constructor(
    private readonly database: Database,
    private readonly models: ReadModels,
  ) {}

  /** False if there was no trace of it. */
  async erase(streamId: string): Promise<boolean> {
    return this.database.transaction(async (connection) => {
      await waitForLocks(connection, [streamId]);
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
