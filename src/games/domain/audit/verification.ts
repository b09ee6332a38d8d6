import { idOf } from '../../../event-sourcing/domain/log.js';
import type { PublicKey } from '../../../receipts/domain/public-key.js';
import { receiptsIn, type Transcript } from '../transcript.js';
import { withFindings, type AuditReport } from './finding.js';
import { breakIn, checkReceipts, versionOfReceipt, readReceipts } from './receipts.js';
import {
  checkSignatures,
  coveredUpTo,
  findConflicts,
  forgedSignature,
  unknownSigner,
  unsignedEnd,
} from './signatures.js';
import type { Verifier } from './verifier.js';

export interface VerifyReport extends AuditReport {
  readonly gameId: string;
  /** Null if no keys were given, and so no signature was checked. */
  readonly signatures: {
    /** The latest version of this log that a verified receipt covers; 0 if none does. */
    readonly signedUpTo: number;
    /** The ids of the keys that signed for it. */
    readonly signedBy: readonly string[];
  } | null;
}

export interface VerifyAgainst {
  readonly receipts?: readonly string[] | undefined;
  readonly keys?: readonly PublicKey[] | undefined;
  /** Receipts of other copies of the game. The chain need not pass through them, but they can show two histories. */
  readonly otherReceipts?: readonly string[] | undefined;
}

/** Audits a transcript against its own receipts and those given. With keys, the site must have signed all of it. */
export function verifyTranscript(
  verifier: Pick<Verifier, 'audit' | 'wording'>,
  transcript: Omit<Transcript, 'format'>,
  { receipts: given = [], keys, otherReceipts = [] }: VerifyAgainst,
): VerifyReport {
  const { events } = transcript;
  const gameId = idOf(transcript);
  const texts = [...receiptsIn(transcript), ...given];
  if (!keys) return { gameId, ...verifier.audit(events, texts), signatures: null };

  const own = verifier.audit(events);
  const { receipts, findings: unread } = readReceipts(texts);
  const { verified, forged, unknown } = checkSignatures(receipts, keys);
  const others = readReceipts(otherReceipts.filter((text) => !texts.includes(text))).receipts;
  const conflicts = findConflicts(events, own, [...verified, ...checkSignatures(others, keys).verified]);
  const uncontested = receipts.filter(({ text }) => !conflicts.some(({ receipt }) => receipt.text === text));
  const signedUpTo = coveredUpTo(events, own, verified);
  // Whether the chain holds up to there is a finding of its own.
  const isEndSigned = verified.some((receipt) => versionOfReceipt(receipt, events) === events.length);
  const signers = verified.flatMap((receipt) =>
    versionOfReceipt(receipt, events) > 0 ? receipt.signer : [],
  );

  const report = withFindings(own, [
    ...unread,
    ...conflicts.map(({ finding }) => finding),
    ...forged.map(forgedSignature),
    ...unknown.map(unknownSigner),
    ...checkReceipts(events, uncontested, breakIn(own.findings), verifier.wording(events)),
    ...(isEndSigned ? [] : [unsignedEnd(own, signedUpTo)]),
  ]);
  return { gameId, ...report, signatures: { signedUpTo, signedBy: [...new Set(signers)] } };
}
