import { hashOf } from '../../../event-sourcing/domain/event.js';

/** A play's log as a transcript holds it, free to be changed. */
export const logOf = ({ history }) => JSON.parse(JSON.stringify(history.map(({ event }) => event)));

/** Numbers the events and recomputes every hash, as a forger would. */
export function rehashed(events) {
  let previousHash: string | null = null;
  return events.map((event, index) => {
    const linked = { ...event, version: index + 1, previousHash };
    return { ...linked, hash: (previousHash = hashOf(linked)) };
  });
}

/** The log with some of one event's data replaced, and a chain that holds. */
export function forged(events, version, change) {
  const event = events[version - 1];
  return rehashed(events.with(version - 1, { ...event, data: { ...event.data, ...change } }));
}

export const later = (event, ms) => ({
  ...event,
  occurredAt: new Date(Date.parse(event.occurredAt) + ms).toISOString(),
});
