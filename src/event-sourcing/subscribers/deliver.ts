import { messageOf, StatementFailed } from '../../database/errors.js';
import { isUnavailable } from '../../refusal.js';
import { inSpan } from '../tracing.js';
import type { Delivery } from './batch-reader.js';
import type { DeadLetter } from './dead-letters.js';
import type { Batch } from './subscriber.js';

/** Ends a step early, for no stream's fault. */
export class Interrupted extends Error {}

/**
 * Gives deliveries to `handle` in order, in one batch if it can. A batch that fails is halved until the delivery at fault
 * is found, and that stream is parked. It takes the dead letters of these streams, and gives them as they are to be.
 */
export async function deliver(
  subscriber: string,
  deliveries: readonly Delivery[],
  parked: readonly DeadLetter[],
  handle: (batch: Batch) => Promise<void>,
): Promise<DeadLetter[]> {
  const letters = new Map(parked.map((letter) => [letter.streamId, letter]));
  // Nothing of an erased stream is left to wait for.
  for (const delivery of deliveries) if ('erasedType' in delivery) letters.delete(delivery.streamId);

  const park = ({ streamId, position }: Delivery, failure?: unknown): void => {
    const { positions = [], reason = messageOf(failure) } = letters.get(streamId) ?? {};
    letters.set(streamId, { subscriber, streamId, positions: [...positions, position], reason });
  };
  const attempt = async (some: readonly Delivery[], isLastTry = false): Promise<void> => {
    const free: Delivery[] = [];
    for (const delivery of some) {
      if ('failure' in delivery) park(delivery, delivery.failure);
      else if (letters.has(delivery.streamId)) park(delivery);
      else free.push(delivery);
    }
    const [first, second] = free;
    try {
      if (first) await handle(batchOf(free));
    } catch (failure) {
      if (!first || !isFaultOfStream(failure)) throw failure;
      if (isLastTry) {
        park(first, failure);
        return;
      }
      // One that fails alone gets a second try, as it may only have lost a race with an erasure.
      if (second) await attempt(free.splice(0, free.length / 2));
      await attempt(free, !second);
    }
  };
  const attributes = { 'cowbell.batch_size': deliveries.length };
  if (deliveries.length > 0)
    await inSpan(`subscriber ${subscriber}`, { attributes }, () => attempt(deliveries));
  return [...letters.values()];
}

/** An outage or a missing table would fail on every stream alike, and so is waited out. */
function isFaultOfStream(failure: unknown): boolean {
  if (failure instanceof StatementFailed) return failure.isAboutValues;
  return !isUnavailable(failure) && !(failure instanceof Interrupted);
}

function batchOf(deliveries: readonly Delivery[]): Batch {
  return {
    erased: deliveries.flatMap((each) =>
      'erasedType' in each ? { streamId: each.streamId, streamType: each.erasedType } : [],
    ),
    // An event that is at two positions is one object.
    changed: [...new Set(deliveries.flatMap((each) => ('stream' in each ? each.stream : [])))],
  };
}
