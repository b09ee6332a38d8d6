import { useEffect, useState } from 'react';
import { readReceipts } from '../../../src/games/domain/audit/receipts.js';
import { Unreadable } from '../../../src/games/domain/saved-json.js';
import { readParsedTranscript, type Transcript } from '../../../src/games/domain/transcript.js';
import { cancellable, query } from '../api/client.js';
import {
  ReceiptDocument,
  ServerAuditDocument,
  TranscriptDocument,
  type GameFragment,
} from '../api/operations.generated.js';
import { evidenceOf, keepEvents, keepSignedReceipt } from '../device/evidence.js';
import { fetchSiteKeys } from '../device/site-keys.js';
import { examine, keptOf, type Examined, type Kept } from './examine.js';

/** Fetches a game's log, again whenever the game moves on, and audits it here. */
export function useExamined(
  { gameId, version }: GameFragment,
  asksServer = false,
): Examined | Error | undefined {
  const [examined, setExamined] = useState<Examined | Error>();
  useEffect(
    () =>
      cancellable(async (signal) => {
        // Read before the log is asked for, so that no receipt can be newer than it.
        const kept = keptOf(gameId);
        const { data, error } = await query(TranscriptDocument, { gameId }, signal);
        const transcript = error ?? readServed(data.transcript);
        if (transcript instanceof Error) {
          setExamined(transcript);
          return;
        }
        // After the log, so that they have the key that signed it.
        const siteKeys = await fetchSiteKeys();
        if (isFitForEvidence(transcript, kept)) await addToEvidence(gameId, transcript, signal);
        const audited = asksServer ? await query(ServerAuditDocument, { gameId }, signal) : undefined;
        const serverAudit = audited?.error ?? audited?.data.audit ?? undefined;
        signal.throwIfAborted();
        setExamined(examine({ transcript, kept, siteKeys, servedAs: gameId, serverAudit }));
      }),
    [gameId, version, asksServer],
  );
  return examined;
}

/** The server is what is being checked, so its transcript is read as warily as a file. */
function readServed(json: unknown): Transcript | Error {
  if (json === null) return new Error('The server no longer has this game.');
  try {
    return readParsedTranscript(json);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return new Error(`The server's transcript cannot be read. ${error.message}`);
  }
}

/**
 * Whether this device saw the game in play, and a file with this log would show any rewriting that the device knows of.
 * A hash alone, as an earlier release kept it, would not be in the file.
 */
function isFitForEvidence({ events }: Transcript, { hashes, signed }: Kept): boolean {
  const covered = new Set([...events, ...readReceipts(signed).receipts].map(({ hash }) => hash));
  const seen = Object.keys(hashes);
  return seen.length > 0 && seen.every((hash) => covered.has(hash));
}

/** If the log is not the one that was kept, the site is asked to sign the first event that differs: that proves it. */
async function addToEvidence(
  gameId: string,
  { events, receipt }: Transcript,
  signal: AbortSignal,
): Promise<void> {
  if (events[0]?.gameId !== gameId) return;
  keepEvents(gameId, events);
  if (receipt !== undefined) keepSignedReceipt(gameId, receipt);
  const kept = evidenceOf(gameId).read().events;
  const atVersion = events.findIndex(({ hash }, index) => hash !== (kept[index]?.hash ?? hash)) + 1;
  if (atVersion === 0) return;
  const snapshot = (await query(ReceiptDocument, { gameId, atVersion }, signal)).data?.game;
  if (snapshot) keepSignedReceipt(gameId, snapshot.receipt);
}
