import type { StoredEvent } from './event.js';
import type { Correlation, FoldedLog } from './log.js';
import { advance, nextDeadline, type Stream } from './stream.js';

/** As the API writes an event's `id`. */
export function eventIdOf({ gameId, version }: StoredEvent): string {
  return `${gameId}:event:${version}`;
}

/** For the events that answer this one. */
export function causedBy(event: StoredEvent, { correlationId }: Correlation = {}): Correlation {
  return { ...(correlationId !== undefined && { correlationId }), causationId: eventIdOf(event) };
}

/** For the events of a stream's next deadline. They answer the event that set it, which is often not the last. */
export function causedByDeadline({ stream: last, events, sealed }: FoldedLog): Correlation {
  let [stream, dueAt, cause]: [Stream?, number?, Correlation?] = [];
  for (const [index, event] of events.entries()) {
    stream = last && advance(last.decider, stream, event, sealed[index]?.metadata);
    const at = stream && nextDeadline(stream)?.at;
    if (at !== dueAt) [dueAt, cause] = [at, causedBy(event, sealed[index])];
  }
  return cause ?? {};
}
