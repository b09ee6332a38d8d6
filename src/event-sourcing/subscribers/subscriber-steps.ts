import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Database, type Connection } from '../../database/database.js';
import { TableLocked } from '../../database/errors.js';
import { BACKGROUND_TIMEOUTS } from '../../database/transaction-settings.js';
import { BatchReader } from './batch-reader.js';
import { leaseCheckpoint, lockCheckpoint, moveCheckpoint, readCheckpoint } from './checkpoints.js';
import type { AsyncProjection, Batch, ProcessManager } from './subscriber.js';

/** Takes a subscriber one batch further. Each gives its new checkpoint, or null if another node is at work on it. */
@Injectable()
export class SubscriberSteps {
  private readonly node = randomUUID();

  constructor(
    private readonly database: Database,
    private readonly reader: BatchReader,
    private readonly commands: CommandBus,
  ) {}

  /** The rows and the checkpoint commit together, so each event counts exactly once. */
  async project(name: string, projection: AsyncProjection, positions: number): Promise<number | null> {
    try {
      return await this.database.transaction(async (connection) => {
        const from = await lockCheckpoint(connection, name);
        const range = await this.reader.read(connection, projection.filter, from, positions);
        await projectUnlessEmpty(projection, range.after(from), connection);
        await moveCheckpoint(connection, name, from, range.end);
        return range.end;
      }, BACKGROUND_TIMEOUTS);
    } catch (error) {
      if (error instanceof TableLocked) return null;
      throw error;
    }
  }

  /** The checkpoint moves after the commands, so each is sent at least once. No transaction is open: they need their own. */
  async manage(
    name: string,
    manager: ProcessManager,
    positions: number,
    signal: AbortSignal,
  ): Promise<number | null> {
    const from = await readCheckpoint(this.database, name);
    const range = await this.reader.read(this.database, manager.filter, from, positions);
    const batch = range.after(from);
    const commands = isEmpty(batch) ? [] : await manager.commandsFor(batch);
    for (const command of commands) {
      signal.throwIfAborted();
      if (!(await leaseCheckpoint(this.database, name, from, this.node))) return null;
      await this.commands.execute(command);
    }
    await moveCheckpoint(this.database, name, from, range.end);
    return range.end;
  }
}

export async function projectUnlessEmpty(
  projection: AsyncProjection,
  batch: Batch,
  connection: Connection,
): Promise<void> {
  if (!isEmpty(batch)) await projection.project(batch, connection);
}

function isEmpty({ erased, changed }: Batch): boolean {
  return erased.length === 0 && changed.length === 0;
}
