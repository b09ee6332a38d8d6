import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { Injectable, Logger } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Database, type Connection } from '../../database/database.js';
import { TableLocked } from '../../database/errors.js';
import { BACKGROUND_TIMEOUTS } from '../../database/transaction-settings.js';
import { BatchReader, type Delivery } from './batch-reader.js';
import { leaseCheckpoint, lockCheckpoint, moveCheckpoint, readCheckpoint } from './checkpoints.js';
import { deadLettersAmong, replaceDeadLetters, type DeadLetter } from './dead-letters.js';
import { deliver, Interrupted } from './deliver.js';
import {
  isProjection,
  type AnySubscriber,
  type AsyncProjection,
  type Batch,
  type ProcessManager,
} from './subscriber.js';

/** The dead letters of a batch's streams. */
interface Letters {
  readonly before: readonly DeadLetter[];
  readonly after: readonly DeadLetter[];
}

/** Gives a subscriber its next batch, or a dead letter again. */
@Injectable()
export class SubscriberSteps {
  private readonly node = randomUUID();

  constructor(
    private readonly database: Database,
    private readonly reader: BatchReader,
    private readonly commands: CommandBus,
  ) {}

  /** Gives the new checkpoint, or null if another node is at work on it. */
  async advance(
    name: string,
    subscriber: AnySubscriber,
    positions: number,
    signal: AbortSignal,
  ): Promise<number | null> {
    try {
      const { end, before, after } = await (isProjection(subscriber)
        ? this.project(name, subscriber, positions)
        : this.manage(name, subscriber, positions, signal));
      for (const { streamId, reason } of after)
        if (!before.some((letter) => letter.streamId === streamId))
          Logger.error({
            msg: 'A subscriber has parked a stream. See: cowbell subscribers',
            subscriber: name,
            streamId,
            reason,
          });
      return end;
    } catch (error) {
      if (error instanceof TableLocked || error instanceof Interrupted) return null;
      throw error;
    }
  }

  /** Gives it what has waited in a stream's dead letter. What fails again stays there. */
  async retry(name: string, subscriber: AnySubscriber, streamId: string): Promise<void> {
    const again = async (
      connection: Connection,
      handle: (batch: Batch) => Promise<void>,
    ): Promise<Letters> => {
      const before = await deadLettersAmong(connection, name, [streamId]);
      const deliveries = await this.reader.readAgain(connection, subscriber, before[0]?.positions ?? []);
      return { before, after: await deliver(name, deliveries, [], handle) };
    };
    const save = (letters: (connection: Connection) => Promise<Letters> | Letters): Promise<boolean> =>
      this.database.transaction(async (connection) => {
        await lockCheckpoint(connection, name);
        return saveIfUnchanged(connection, name, [streamId], await letters(connection));
      });
    const isSaved = isProjection(subscriber)
      ? await save((connection) => again(connection, projector(subscriber, connection)))
      : await again(this.database, this.sender(subscriber)).then((letters) => save(() => letters));
    if (!isSaved) await this.retry(name, subscriber, streamId);
  }

  /** The rows, the dead letters and the checkpoint commit together, so each event counts exactly once. */
  private project(
    name: string,
    projection: AsyncProjection,
    positions: number,
  ): Promise<Letters & { end: number }> {
    return this.database.transaction(async (connection) => {
      const from = await lockCheckpoint(connection, name);
      const { end, deliveries } = await this.reader.read(connection, projection, from, positions);
      const letters = await projectDeliveries(connection, name, projection, deliveries);
      await moveCheckpoint(connection, name, from, end);
      return { end, ...letters };
    }, BACKGROUND_TIMEOUTS);
  }

  /** The checkpoint moves after the commands, so each is sent at least once. No transaction is open: they need their own. */
  private async manage(
    name: string,
    manager: ProcessManager,
    positions: number,
    signal: AbortSignal,
  ): Promise<Letters & { end: number }> {
    const from = await readCheckpoint(this.database, name);
    const { end, deliveries } = await this.reader.read(this.database, manager, from, positions);
    const before = await deadLettersAmong(this.database, name, idsIn(deliveries));
    const keepLease = async (): Promise<void> => {
      if (signal.aborted || !(await leaseCheckpoint(this.database, name, from, this.node)))
        throw new Interrupted();
    };
    const after = await deliver(name, deliveries, before, this.sender(manager, keepLease));
    if (before.length + after.length === 0) await moveCheckpoint(this.database, name, from, end);
    else
      await this.database.transaction(async (connection) => {
        const isOwn = (await lockCheckpoint(connection, name)) === from;
        if (!isOwn || !(await saveIfUnchanged(connection, name, idsIn(deliveries), { before, after })))
          throw new Interrupted();
        await moveCheckpoint(connection, name, from, end);
      }, BACKGROUND_TIMEOUTS);
    return { end, before, after };
  }

  private sender(manager: ProcessManager, beforeEach?: () => Promise<void>): (batch: Batch) => Promise<void> {
    return async (batch) => {
      for (const command of await manager.commandsFor(batch)) {
        await beforeEach?.();
        await this.commands.execute(command);
      }
    };
  }
}

/** In a transaction that has locked the checkpoint of that name. */
export async function projectDeliveries(
  connection: Connection,
  name: string,
  projection: AsyncProjection,
  deliveries: readonly Delivery[],
): Promise<Letters> {
  const before = await deadLettersAmong(connection, name, idsIn(deliveries));
  const after = await deliver(name, deliveries, before, projector(projection, connection));
  await replaceDeadLetters(connection, before, after);
  return { before, after };
}

/** A batch that fails leaves no row, and the transaction goes on. */
function projector(projection: AsyncProjection, connection: Connection): (batch: Batch) => Promise<void> {
  return async (batch) => {
    await connection.query('SAVEPOINT batch');
    try {
      await projection.project(batch, connection);
      await connection.query('RELEASE batch');
    } catch (error) {
      await connection.query('ROLLBACK TO batch; RELEASE batch');
      throw error;
    }
  };
}

/** A process manager's commands are sent under no lock, so a retry and a step can both have read a letter. */
async function saveIfUnchanged(
  connection: Connection,
  name: string,
  streamIds: readonly string[],
  { before, after }: Letters,
): Promise<boolean> {
  if (!isDeepStrictEqual(new Set(await deadLettersAmong(connection, name, streamIds)), new Set(before)))
    return false;
  await replaceDeadLetters(connection, before, after);
  return true;
}

function idsIn(deliveries: readonly Delivery[]): string[] {
  return deliveries.map(({ streamId }) => streamId);
}
