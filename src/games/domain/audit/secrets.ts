import type { DomainEvent } from '../../../event-sourcing/domain/event.js';
import type { GameDecider } from '../game-decider.js';
import { commitmentTo, type Opening } from '../vault.js';
import { finding, plainly, quote, type AuditCheck, type AuditFinding } from './finding.js';
import type { LogWording } from './log-wording.js';

// A salt with a colon in it would let one commitment open to two secrets.
const SALT = /^[0-9a-f]{32,}$/i;

/** What a log publishes for each seat. A secret is trusted if the rules allow it, and it matches its commitment. */
export type Published = ReadonlyMap<number, Opening & { readonly trusted: boolean }>;

/** Checks each published secret against its commitment. `events` has null for an event that could not be read. */
export function checkSecrets(
  { evidence }: GameDecider,
  events: readonly (DomainEvent | null)[],
  wording: LogWording,
): { readonly findings: AuditFinding[]; readonly published: Published } {
  const [first] = events;
  const findings: AuditFinding[] = [];
  const commitments = new Map<number, { commitment: string; version: number }>();
  const published = new Map<number, Opening & { trusted: boolean }>();

  events.forEach((event, index) => {
    const version = index + 1;
    for (const { seat, ...mention } of event && first ? evidence.mentions(event) : []) {
      if ('commitment' in mention) {
        if (!commitments.has(seat)) commitments.set(seat, { commitment: mention.commitment, version });
        continue;
      }
      const { secret, salt } = mention;
      const [committed, digest] = [commitments.get(seat), commitmentTo(mention)];
      // An opening with no commitment is a seat that does not exist, which the rules refuse.
      const swapped = committed !== undefined && committed.commitment !== digest;
      const fail = (check: AuditCheck, fault: string, expected: string, found: string): void => {
        findings.push(finding(check, version, wording.aboutSecret(seat, fault), expected, found));
      };
      if (swapped) {
        fail(
          'COMMITMENT',
          `is published as ${plainly(secret)}, which does not match what was fixed before play`,
          `a secret and salt that hash to ${committed.commitment}, the commitment of version ${committed.version}`,
          `${quote(secret)} and a salt that hash to ${digest}`,
        );
      }
      if (!SALT.test(salt))
        fail(
          'COMMITMENT',
          'was not properly fixed before play',
          'a salt of 32 or more hex digits',
          quote(salt),
        );
      const allowed = !!first && evidence.allows(secret, first);
      if (!allowed) {
        const fault = `is published as ${plainly(secret)}, which the rules do not allow`;
        fail('RULES', fault, 'a secret that the rules allow', quote(secret));
      }
      if (!published.has(seat)) published.set(seat, { secret, salt, trusted: allowed && !swapped });
    }
  });
  return { findings, published };
}
