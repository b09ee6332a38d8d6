import { audit } from '../rules/audit/audit.js';
import { Unreadable } from '../rules/transcript.js';
import type { AuditReport } from '../schema.generated.js';
import { asciiJson, print, printable } from './printable.js';
import { nameOf, readTranscriptFile } from './transcript-file.js';
import { verdict } from './verdict.js';

export interface VerifyOptions {
  readonly receipt?: string;
  readonly json?: boolean;
}

type Result = { readonly file: string } & (AuditReport | { readonly valid: false; readonly error: string });

/** Audits transcripts, with no database or server. The exit status is that of the worst. */
export async function verify(files: readonly string[], { receipt, json }: VerifyOptions): Promise<void> {
  const results: Result[] = [];
  for (const file of new Set(files)) {
    const result = await check(file, receipt ?? null);
    results.push(result);
    if (json) continue;
    if ('error' in result)
      console.error(printable(`${nameOf(file)}: cannot be read as a transcript. ${result.error}`));
    else print(...verdict(nameOf(file), result, receipt !== undefined));
  }
  if (json) process.stdout.write(asciiJson(results));
  process.exitCode = Math.max(...results.map(statusOf));
}

function statusOf(result: Result): number {
  if ('error' in result) return 2;
  return result.valid ? 0 : 1;
}

async function check(file: string, receipt: string | null): Promise<Result> {
  try {
    return { file, ...audit((await readTranscriptFile(file)).events, receipt) };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { file, valid: false, error: error.message };
  }
}
