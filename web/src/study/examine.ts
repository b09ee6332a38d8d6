import { contestDecider } from '../../../src/contest/domain/decider.js';
import { contestView } from '../../../src/contest/views.js';
import { duelDecider } from '../../../src/duel/domain/decider.js';
import { duelView } from '../../../src/duel/views.js';
import type { StoredEvent } from '../../../src/event-sourcing/domain/event.js';
import { withFindings, type AuditReport } from '../../../src/games/domain/audit/finding.js';
import {
  breakIn,
  checkReceipts,
  versionOfReceipt,
  readReceipts,
} from '../../../src/games/domain/audit/receipts.js';
import { checkGameId } from '../../../src/games/domain/audit/verifier.js';
import { isKind, type Game } from '../../../src/games/domain/game.js';
import { receiptsIn, type Transcript } from '../../../src/games/domain/transcript.js';
import type { PairsGame } from '../../../src/pairs/domain/decider.js';
import { pairsView } from '../../../src/pairs/views.js';
import type { PublicKey } from '../../../src/receipts/domain/public-key.js';
import { isSigned } from '../../../src/receipts/domain/receipt.js';
import { verifier } from '../../../src/verifier.js';
import type { GameFragment } from '../api/operations.generated.js';
import { evidenceOf } from '../device/evidence.js';
import { receiptsOf, type Receipts } from '../device/receipts.js';
import { publishedKeys, seenKeys } from '../device/site-keys.js';
import { checkSigning, type Signer } from './signers.js';
import { checkTold } from './told.js';

export type Report = AuditReport;

export type BuiltInGame = Exclude<GameFragment, { __typename: 'Match' }>;

/** What this device has kept of a game. */
export interface Kept extends Receipts {
  readonly signed: readonly string[];
}

/** A log, and all that it is held against. */
export interface Subject {
  readonly transcript: Transcript;
  readonly kept: Kept;
  /** Null if the site did not say. */
  readonly siteKeys: readonly PublicKey[] | null;
  /** The game that the server gave this log for; null for a file, which may be an earlier copy. */
  readonly servedAs: string | null;
  /** For a match, whose rules only the server has: what it found, or why it could not say. */
  readonly serverAudit?: Pick<AuditReport, 'complete' | 'findings'> | Error | undefined;
}

/** A log, and what this browser makes of it. */
export interface Examined {
  readonly subject: Subject;
  readonly events: readonly StoredEvent[];
  readonly report: Report;
  /** The game after each event, up to the first that is at fault. */
  readonly history: readonly Game[];
  /** How many of this device's receipts, and of the hints that it was shown, were compared with the log. */
  readonly compared: { readonly hashes: number; readonly told: number };
  /** The latest event that a receipt from play is for, be it this device's or pasted; 0 with none. */
  readonly vouchedUpTo: number;
  /** The same for this device's alone. A pasted one may have come with the file, from its forger. */
  readonly keptUpTo: number;
  /** The latest event that this site has signed for; 0 with none. */
  readonly signedUpTo: number;
  readonly signers: readonly Signer[];
}

export function keptOf(gameId: string): Kept {
  return { ...receiptsOf(gameId).read(), signed: evidenceOf(gameId).read().receipts };
}

export function examine(subject: Subject, pasted: readonly string[] = []): Examined {
  const { transcript, kept, siteKeys, servedAs, serverAudit } = subject;
  const { events } = transcript;
  const own = verifier.audit(events);
  const history = verifier.soundHistory(events, own);

  const reach = servedAs === null && !own.complete ? events.length : Infinity;
  const within = (versions: Receipts['hashes']): string[] =>
    Object.keys(versions).filter((key) => (versions[key] ?? 0) <= reach);
  const hashes = within(kept.hashes);
  const last = own.valid && own.unchecked === undefined ? history.at(-1) : undefined;
  const told = last ? within(kept.told) : [];
  const signed = readReceipts(kept.signed).receipts.filter((each) => isSigned(each) && each.version <= reach);

  const vouching = [...hashes, ...pasted];
  const given = readReceipts([...receiptsIn(transcript), ...signed.map(({ text }) => text), ...vouching]);
  const keys = {
    site: siteKeys ?? publishedKeys.read(),
    withdrawn: seenKeys.read(),
    file: transcript.jwks?.keys ?? [],
  };
  const { signers, signedUpTo, conflicts, forgeries } = checkSigning(events, own, given.receipts, keys);
  const uncontested = given.receipts.filter(
    ({ hash }) => !conflicts.some(({ receipt }) => receipt.hash === hash),
  );

  const report = withFindings(own, [
    ...(servedAs === null ? [] : checkGameId(events, servedAs)),
    ...conflicts.map(({ finding }) => finding),
    ...(last ? checkTold(viewOf(last), told) : []),
    ...given.findings,
    ...(own.valid && !(serverAudit instanceof Error)
      ? (serverAudit?.findings.filter(({ check }) => check === 'RULES') ?? [])
      : []),
    ...forgeries,
    ...checkReceipts(events, uncontested, breakIn(own.findings), verifier.wording(events)),
  ]);
  const upTo = (texts: readonly string[]): number =>
    Math.max(0, ...readReceipts(texts).receipts.map((each) => versionOfReceipt(each, events)));
  const [vouchedUpTo, keptUpTo] = [upTo(vouching), upTo(hashes)];
  const compared = { hashes: hashes.length, told: told.length };
  return { subject, events, report, history, compared, vouchedUpTo, keptUpTo, signedUpTo, signers };
}

/** Whether these receipts fail against the log, with all others left out. */
export function failsWith(subject: Subject, pasted: readonly string[]): boolean {
  const transcript = { ...subject.transcript, receipt: undefined, receipts: [] };
  const { report } = examine({ ...subject, transcript, kept: { hashes: {}, told: {}, signed: [] } }, pasted);
  return report.findings.some(({ check }) => check === 'RECEIPT');
}

export function namesIn({ history }: Examined): readonly string[] {
  return history.at(-1)?.state.playerNames ?? [];
}

/** A game as the API would give it, so that the boards that play it can draw its past. Nobody has signed that. */
export function viewOf(game: Game): BuiltInGame {
  if (isKind(game, contestDecider))
    return { receipt: '', dailyDate: null, tournamentId: null, ...contestView(game) };
  return { receipt: '', ...(isKind(game, duelDecider) ? duelView(game) : pairsView(game as PairsGame)) };
}
