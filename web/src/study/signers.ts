import type { StoredEvent } from '../../../src/event-sourcing/domain/event.js';
import { finding, type AuditFinding, type AuditReport } from '../../../src/games/domain/audit/finding.js';
import { versionOfReceipt } from '../../../src/games/domain/audit/receipts.js';
import {
  checkSignatures,
  coveredUpTo,
  findConflicts,
  forgedSignature,
  type Conflict,
} from '../../../src/games/domain/audit/signatures.js';
import { thumbprintOf, type PublicKey } from '../../../src/receipts/domain/public-key.js';
import type { Receipt } from '../../../src/receipts/domain/receipt.js';

/** The keys that a page can check signatures with, by where it got them. */
export interface KeySources {
  /** What this site publishes or, if it does not answer, last published. */
  readonly site: readonly PublicKey[];
  /** What it has ever published to this device. */
  readonly withdrawn: readonly PublicKey[];
  /** What came with the file. */
  readonly file: readonly PublicKey[];
}

export interface Signer {
  readonly kid: string;
  /** The first of the sources that has its key. With none, its signatures could not be checked. */
  readonly source: keyof KeySources | 'unknown';
  /** How many of its receipts are for this log. */
  readonly receipts: number;
  /** The latest event that those cover. */
  readonly upTo: number;
}

export interface Signing {
  readonly signers: readonly Signer[];
  /** The latest event that this site has signed for; 0 if none. */
  readonly signedUpTo: number;
  readonly conflicts: readonly Conflict[];
  readonly forgeries: readonly AuditFinding[];
}

const SOURCES = ['site', 'withdrawn', 'file'] as const;

/** Unlike `verify --keys`, a page was given no keys to hold a log to, so a stranger's signature is told of and is no fault. */
export function checkSigning(
  events: readonly StoredEvent[],
  report: AuditReport,
  receipts: readonly Receipt[],
  keys: KeySources,
): Signing {
  const sourceOf = (kid: string): Signer['source'] =>
    SOURCES.find((source) => keys[source].some(({ x }) => thumbprintOf(x) === kid)) ?? 'unknown';
  const { verified, forged, unknown } = checkSignatures(
    receipts,
    SOURCES.flatMap((source) => keys[source]),
  );
  const bySite = verified.filter(({ signer }) => sourceOf(signer) === 'site');

  const all = [...verified, ...unknown.map((receipt) => ({ signer: receipt.kid ?? '', ...receipt }))];
  const signers = Array.from(new Set(all.map(({ signer }) => signer)), (kid): Signer => {
    const own = all.filter((receipt) => receipt.signer === kid && versionOfReceipt(receipt, events) > 0);
    return { kid, source: sourceOf(kid), receipts: own.length, upTo: coveredUpTo(events, report, own) };
  });

  const ofSite = findConflicts(events, report, bySite);
  return {
    signers,
    signedUpTo: coveredUpTo(events, report, bySite),
    conflicts: ofSite.length > 0 ? ofSite : findConflicts(events, report, verified).map(withoutBlame),
    forgeries: forged.map(forgedSignature),
  };
}

/** Anyone can make a key and contradict themselves with it. */
function withoutBlame({ receipt }: Conflict): Conflict {
  const summary =
    "Two histories of this game were signed, and they cannot both be true. Not every key that signed them is this site's.";
  const found = `that the key ${receipt.signer} signed ${receipt.hash} as version ${receipt.version}`;
  return { receipt, finding: finding('RECEIPT', null, summary, 'one history', found) };
}
