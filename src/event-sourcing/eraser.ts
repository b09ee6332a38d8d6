import { Injectable } from '@nestjs/common';
import { Database, type Connection } from '../database/database.js';
import { CommitNotifier, notify } from './commit-notifier.js';
import { recordErasures } from './feed/erasures.js';
import { Sequencer } from './feed/sequencer.js';
import { ReadModels } from './projection.js';
import { waitForLocks } from './stream-locks.js';

export const MOST_AT_ONCE = 100;

/** As many as one transaction should erase. */
export function inBatches(streamIds: readonly string[]): string[][] {
  return Array.from({ length: Math.ceil(streamIds.length / MOST_AT_ONCE) }, (_, batch) =>
    streamIds.slice(batch * MOST_AT_ONCE, (batch + 1) * MOST_AT_ONCE),
  );
}

/** Removes streams from the log and every inline projection at once, and tells the feed's readers. */
@Injectable()
export class Eraser {
  constructor(
    private readonly database: Database,
    private readonly models: ReadModels,
    private readonly sequencer: Sequencer,
    private readonly notifier: CommitNotifier,
  ) {}

  /** One of `inBatches`. `only` is SQL that picks from `$1` each `id` that is to go, under their locks. False if there was no trace of any. */
  async erase(streamIds: readonly string[], only?: string): Promise<boolean> {
    // An erasure takes the next position, so an upgrade must have given out its own.
    await this.sequencer.catchUp();
    const found = await this.database.transaction(async (connection) => {
      await waitForLocks(connection, streamIds);
      const picked = only
        ? (await connection.query<{ id: string }>(only, [streamIds])).map(({ id }) => id)
        : streamIds;
      if (picked.length === 0) return false;
      await recordErasures(connection, picked);
      await notify(connection, picked);
      return this.deleteRows(connection, picked);
    });
    // Nothing listens for NOTIFY on the embedded database.
    if (found) this.notifier.emit(streamIds);
    return found;
  }

  /** Leaves no entry in the feed, so it is only for streams that nobody has seen. */
  async deleteRows(connection: Connection, streamIds: readonly string[]): Promise<boolean> {
    await connection.query("SET LOCAL cowbell.erasing = 'on'");
    const deleted = await Promise.all(
      this.models.tableNames.map((table) =>
        connection.query(`DELETE FROM ${table} WHERE game_id = ANY ($1::uuid[]) RETURNING 1`, [streamIds]),
      ),
    );
    return deleted.some((rows) => rows.length > 0);
  }
}
