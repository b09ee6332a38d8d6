import type { AuditFinding } from '../../schema.generated.js';
import { hashOf, readReceipt, type GameEvent } from '../chain.js';
import { finding, quote } from './finding.js';

/** Checks that the events are one game's, in order, each hashed over the one before. */
export function checkLinks(events: readonly GameEvent[]): AuditFinding[] {
  return events.flatMap((event, index) => {
    const before = events[index - 1];
    const findings: AuditFinding[] = [];
    const check = (holds: boolean, field: keyof GameEvent, expected: string): void => {
      if (!holds)
        findings.push(finding('CHAIN', index + 1, `${field} to be ${expected}`, quote(event[field])));
    };

    const version = (before?.version ?? 0) + 1;
    check(event.version === version, 'version', `${version}`);
    const { gameId } = before ?? event;
    check(event.gameId === gameId, 'gameId', `${quote(gameId)}, as in the event before`);
    const previous = before?.hash ?? null;
    const why = before ? 'the hash of the event before' : 'as this is the first event';
    check(event.previousHash === previous, 'previousHash', `${quote(previous)}, ${why}`);
    check(isInstant(event.occurredAt), 'occurredAt', 'a time written as 2026-01-31T09:05:00.120Z');
    const backwards = before && Date.parse(event.occurredAt) < Date.parse(before.occurredAt);
    check(!backwards, 'occurredAt', `${quote(before?.occurredAt)} or later, after the event before`);

    const hash = hashIfAny(event);
    if (hash === null) {
      const unhashable = 'a lone surrogate or an infinite number';
      return [...findings, finding('CHAIN', index + 1, 'an event that RFC 8785 can hash', unhashable)];
    }
    check(event.hash === hash, 'hash', `"${hash}", the hash of what this event holds`);
    return findings;
  });
}

/** Checks that the chain, as far as it holds, passes through a hash that someone kept. */
export function checkReceipt(
  events: readonly GameEvent[],
  typed: string,
  broken: readonly AuditFinding[],
): AuditFinding[] {
  const receipt = readReceipt(typed);
  if (receipt === null) {
    return [finding('RECEIPT', null, 'the receipt to be a headHash, of 64 hex digits', quote(typed))];
  }
  const expected = `the chain to pass through the receipt ${receipt}`;
  const version = events.findIndex(({ hash }) => hash === receipt) + 1;
  if (version === 0)
    return [finding('RECEIPT', null, expected, `no event up to version ${events.length} with that hash`)];
  const breaksAt = broken[0]?.version ?? Infinity;
  return breaksAt <= version
    ? [finding('RECEIPT', version, expected, `that it breaks before then, at version ${breaksAt}`)]
    : [];
}

export function isInstant(text: string): boolean {
  return /^\d{4}-/.test(text) && new Date(text).toJSON() === text;
}

function hashIfAny(event: GameEvent): string | null {
  try {
    return hashOf(event);
  } catch {
    return null;
  }
}
