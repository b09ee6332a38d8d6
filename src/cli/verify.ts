import { idOf } from '../event-sourcing/domain/log.js';
import { printable } from '../games/domain/printable.js';
import { Unreadable } from '../games/domain/saved-json.js';
import { receiptsIn } from '../games/domain/transcript.js';
import type { AnyTranscript } from '../tournaments/domain/transcript.js';
import { MissingDefinition, verifierFor, verifyAny, type VerifyReport } from '../verifier.js';
import { cannotRead, nameOf } from './files.js';
import { loadGames, needsGame, type GameFiles } from './game-files.js';
import { readKeys } from './keys.js';
import { asciiJson, print } from './output.js';
import { readTranscriptFile } from './transcript-file.js';
import { aboutMatch, verdict } from './verdict.js';

export interface VerifyOptions extends GameFiles {
  readonly receipt?: readonly string[];
  readonly keys?: string;
  readonly json?: boolean;
}

type Result = { readonly file: string } & (
  VerifyReport | { readonly valid: false | null; readonly error: string }
);

/** Audits transcripts, with no database or server. The exit status is that of the worst. */
export async function verify(files: readonly string[], options: VerifyOptions): Promise<void> {
  const { receipt: receipts = [], json } = options;
  const keys = options.keys === undefined ? undefined : await readKeys(options.keys);
  const verifier = verifierFor(await loadGames(options));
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
    try {
      const report = verifyAny(transcript, { receipts, keys, otherReceipts }, verifier);
      if (!json)
        print(...verdict(nameOf(file), report, receipts), ...aboutMatch(transcript.events[0]?.type, report));
      return { file, ...report };
    } catch (error) {
      if (!(error instanceof MissingDefinition)) throw error;
      if (!json) console.error(printable(needsGame(file, error)));
      return { file, valid: null, error: error.message };
    }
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
