import type { StoredEvent } from '../../../event-sourcing/domain/event.js';
import { thumbprintOf, type PublicKey } from '../../../receipts/domain/public-key.js';
import { isSigned, type Receipt, type SignedReceipt } from '../../../receipts/domain/receipt.js';
import { isCheckable, isSignedWith, keyNamedBy } from '../../../receipts/domain/signature.js';
import { finding, quote, type AuditFinding, type AuditReport } from './finding.js';
import { breakIn, versionOfReceipt } from './receipts.js';

export interface VerifiedReceipt extends SignedReceipt {
  /** The RFC 7638 thumbprint of the key that signed it. */
  readonly signer: string;
}

/** Signed receipts, by what some keys make of them. */
export interface Signatures {
  readonly verified: readonly VerifiedReceipt[];
  /** They name one of the keys, or no real algorithm, and do not verify. */
  readonly forged: readonly SignedReceipt[];
  /** They name some other key. */
  readonly unknown: readonly SignedReceipt[];
}

export interface Conflict {
  readonly receipt: VerifiedReceipt;
  readonly finding: AuditFinding;
}

const SIGNATURE_CHARACTERS = 86;
const TWO_HISTORIES = 'The site has signed two histories of this game, and they cannot both be true.';

export function checkSignatures(receipts: readonly Receipt[], keys: readonly PublicKey[]): Signatures {
  const [verified, forged, unknown]: [VerifiedReceipt[], SignedReceipt[], SignedReceipt[]] = [[], [], []];
  for (const receipt of receipts.filter(isSigned)) {
    const key = keyNamedBy(receipt, keys);
    if (key && isSignedWith(receipt, key)) verified.push({ signer: thumbprintOf(key.x), ...receipt });
    else (key || !isCheckable(receipt) ? forged : unknown).push(receipt);
  }
  return { verified, forged, unknown };
}

export function forgedSignature(receipt: SignedReceipt): AuditFinding {
  const { text, version, alg, kid, crit } = receipt;
  const unknown =
    crit === undefined ? `the algorithm ${quote(alg)}` : `the critical extension ${quote(crit)}`;
  const found = isCheckable(receipt) ? 'one that does not verify' : unknown;
  const expected = `an EdDSA signature by the key ${quote(kid)} on the receipt for version ${version}`;
  const isShort = isCheckable(receipt) && text.length - text.lastIndexOf('.') <= SIGNATURE_CHARACTERS;
  const summary = isShort
    ? 'A receipt is not whole. It may have been cut off in copying.'
    : 'A receipt has a false signature.';
  return finding('RECEIPT', null, summary, expected, found);
}

export function unknownSigner({ version, kid }: SignedReceipt): AuditFinding {
  const summary = "A receipt was not signed with any of the site's keys.";
  const expected = `the receipt for version ${version} to name one of the keys that were given`;
  return finding('RECEIPT', null, summary, expected, `the key ${quote(kid)}`);
}

/** The latest event that these receipts cover, with the chain whole up to it; 0 if there is none. */
export function coveredUpTo(
  events: readonly StoredEvent[],
  { findings }: AuditReport,
  receipts: readonly Receipt[],
): number {
  const places = receipts.map((receipt) => versionOfReceipt(receipt, events));
  return Math.max(0, ...places.filter((place) => place < breakIn(findings)));
}

export function unsignedEnd({ eventCount }: AuditReport, signedUpTo: number): AuditFinding {
  const [summary, found] =
    signedUpTo === 0
      ? ['The site has signed no part of this log, so anyone could have written it.', 'none for any version']
      : [
          `The site has signed this log only up to event ${signedUpTo}, so anyone could have written the rest.`,
          `none after version ${signedUpTo}`,
        ];
  return finding(
    'RECEIPT',
    null,
    summary,
    `a signed receipt for the last event, version ${eventCount}`,
    found,
  );
}

/**
 * The receipts that contradict another one. A receipt that only misses the log is not among them: whoever gave the
 * log may have made it up. `report` is on the log by itself.
 */
export function findConflicts(
  events: readonly StoredEvent[],
  report: AuditReport,
  verified: readonly VerifiedReceipt[],
): Conflict[] {
  const signedUpTo = coveredUpTo(events, report, verified);
  const isSignedWhole = report.valid && report.complete && signedUpTo === events.length;
  const ofGame = verified.filter(({ gameId }) => gameId === events[0]?.gameId);
  return ofGame.flatMap((receipt) => {
    const { version, hash } = receipt;
    if (versionOfReceipt(receipt, events) > 0) return [];
    // A receipt for one event covers all before it.
    const other =
      version <= signedUpTo
        ? events[version - 1]
        : ofGame.find((each) => each.version === version && each.hash !== hash);
    if (!other && !isSignedWhole) return [];
    const [expected, found] = other
      ? [`one signed hash for version ${version}`, `both ${other.hash} and ${hash}`]
      : [
          `nothing signed after the game's signed end, version ${signedUpTo}`,
          `a receipt for version ${version}`,
        ];
    return { receipt, finding: finding('RECEIPT', null, TWO_HISTORIES, expected, found) };
  });
}
