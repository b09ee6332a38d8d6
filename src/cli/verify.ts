import { Unreadable } from '../games/domain/transcript.js';
import type { AuditReport } from '../schema.generated.js';
import { verifier } from '../verifier.js';
import { asciiJson, print, printable } from './printable.js';
import { cannotRead, nameOf, readTranscriptFile } from './transcript-file.js';
import { verdict } from './verdict.js';

export interface VerifyOptions {
  readonly receipt?: readonly string[];
  readonly json?: boolean;
}

type Result = { readonly file: string } & (AuditReport | { readonly valid: false; readonly error: string });

/** Audits transcripts, with no database or server. The exit status is that of the worst. */
export async function verify(files: readonly string[], options: VerifyOptions): Promise<void> {
  const { receipt: receipts = [], json } = options;
  const results: Result[] = [];
  for (const file of new Set(files)) {
    const result = await check(file, receipts);
    results.push(result);
    if (json) continue;
    if ('error' in result) console.error(printable(cannotRead(file, result.error)));
    else print(...verdict(nameOf(file), result, receipts));
  }
  if (json) process.stdout.write(asciiJson(results));
  process.exitCode = Math.max(...results.map(statusOf));
}

function statusOf(result: Result): number {
  if ('error' in result) return 2;
  return result.valid ? 0 : 1;
}

async function check(file: string, receipts: readonly string[]): Promise<Result> {
  try {
    return { file, ...verifier.audit((await readTranscriptFile(file)).events, receipts) };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { file, valid: false, error: error.message };
  }
}
