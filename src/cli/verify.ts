import { idOf } from '../event-sourcing/domain/log.js';
import { printable } from '../games/domain/printable.js';
import { Unreadable } from '../games/domain/saved-json.js';
import { receiptsIn } from '../games/domain/transcript.js';
import type { AnyTranscript } from '../tournaments/domain/transcript.js';
import { verifyAny, type VerifyReport } from '../verifier.js';
import { cannotRead, nameOf } from './files.js';
import { readKeys } from './keys.js';
import { asciiJson, print } from './output.js';
import { readTranscriptFile } from './transcript-file.js';
import { verdict } from './verdict.js';

export interface VerifyOptions {
  readonly receipt?: readonly string[];
  readonly keys?: string;
  readonly json?: boolean;
}

type Result = { readonly file: string } & (VerifyReport | { readonly valid: false; readonly error: string });

/** Audits transcripts, with no database or server. The exit status is that of the worst. */
export async function verify(files: readonly string[], options: VerifyOptions): Promise<void> {
  const { receipt: receipts = [], json } = options;
  const keys = options.keys === undefined ? undefined : await readKeys(options.keys);
  // All are read first, as two copies of one game may show that the site signed two histories.
  const read = new Map<string, AnyTranscript | Unreadable>();
  const receiptsByGame = new Map<string, string[]>();
  for (const file of new Set(files)) {
    const transcript = await readTranscriptFile(file).catch(asUnreadable);
    read.set(file, transcript);
    if (transcript instanceof Unreadable) continue;
    const gameId = idOf(transcript);
    receiptsByGame.set(gameId, [...(receiptsByGame.get(gameId) ?? []), ...receiptsIn(transcript)]);
  }

  const results = Array.from(read, ([file, transcript]): Result => {
    if (transcript instanceof Unreadable) {
      if (!json) console.error(printable(cannotRead(file, transcript.message)));
      return { file, valid: false, error: transcript.message };
    }
    const otherReceipts = receiptsByGame.get(idOf(transcript));
    const report = verifyAny(transcript, { receipts, keys, otherReceipts });
    if (!json) print(...verdict(nameOf(file), report, receipts));
    return { file, ...report };
  });
  if (json) process.stdout.write(asciiJson(results));
  process.exitCode = Math.max(...results.map(statusOf));
}

function statusOf(result: Result): number {
  if ('error' in result) return 2;
  return result.valid ? 0 : 1;
}

function asUnreadable(error: unknown): Unreadable {
  if (error instanceof Unreadable) return error;
  throw error;
}
