import { hashIfAny, type StoredEvent } from '../../../event-sourcing/domain/event.js';
import { finding, quote, type AuditFinding } from './finding.js';
import type { LogWording } from './log-wording.js';

const REWRITTEN_TIMES =
  'Times in this copy were rewritten in another form, as some programs do when they save JSON. Export it again.';

/**
 * Checks that the events are one game's, in order, each hashed over the one before. A wrong hash shows only that an
 * event was changed, so it takes its summary from a finding in `faults` that says how.
 */
export function checkLinks(
  events: readonly StoredEvent[],
  faults: readonly AuditFinding[],
  wording: LogWording,
): AuditFinding[] {
  return events.flatMap((event, index) => {
    const [before, place] = [events[index - 1], index + 1];
    const findings: AuditFinding[] = [];
    const fail = (field: keyof StoredEvent, summary: string, expected: string): void => {
      findings.push(finding('CHAIN', place, summary, `${field} to be ${expected}`, quote(event[field])));
    };
    const gap = (): string =>
      before
        ? `Something was changed, removed or moved between ${wording.event(index)} and ${wording.event(place)}.`
        : wording.about(place, 'is not marked as the first event of its game');

    const version = (before?.version ?? 0) + 1;
    if (event.version !== version) fail('version', gap(), `${version}`);
    if (before && event.gameId !== before.gameId) {
      const summary = wording.about(place, 'is from another game than the event before it');
      fail('gameId', summary, `${quote(before.gameId)}, as in the event before`);
    }
    const previous = before?.hash ?? null;
    if (event.previousHash !== previous) {
      const why = before ? 'the hash of the event before' : 'as this is the first event';
      fail('previousHash', gap(), `${quote(previous)}, ${why}`);
    }
    const isRewritten = hasRewrittenTime(event);
    if (!isInstant(event.occurredAt)) {
      const summary = isRewritten ? REWRITTEN_TIMES : wording.about(place, 'has a time that cannot be read');
      fail('occurredAt', summary, 'a time written as 2026-01-31T09:05:00.120Z');
    }
    if (before && Date.parse(event.occurredAt) < Date.parse(before.occurredAt)) {
      const summary = wording.about(place, `is dated before ${wording.event(index)}, which it follows`);
      fail('occurredAt', summary, `${quote(before.occurredAt)} or later, after the event before`);
    }

    const hash = hashIfAny(event);
    if (event.hash === hash || isRewritten) return findings;
    const changed =
      faults.find((fault) => fault.version === place)?.summary ??
      wording.about(place, 'was changed after it was logged');
    if (hash === null) {
      const unhashable = 'a lone surrogate or an infinite number';
      return [...findings, finding('CHAIN', place, changed, 'an event that RFC 8785 can hash', unhashable)];
    }
    fail('hash', changed, `"${hash}", the hash of what this event holds`);
    return findings;
  });
}

export function isInstant(text: string): boolean {
  return /^\d{4}-/.test(text) && new Date(text).toJSON() === text;
}

/** Whether only the form of its time keeps an event from fitting its hash. It is still not valid, but accuses nobody. */
function hasRewrittenTime(event: StoredEvent): boolean {
  if (isInstant(event.occurredAt) || Number.isNaN(Date.parse(event.occurredAt))) return false;
  return hashIfAny({ ...event, occurredAt: new Date(event.occurredAt).toISOString() }) === event.hash;
}
