import { fromBase64url } from '@exodus/bytes/base64.js';
import * as v from 'valibot';

const HASH = /^[0-9a-f]{64}$/;
// A signature may be missing, as with `alg: none`. That is for the check of signatures to report.
const COMPACT_JWS = /^([\w-]{1,1000})\.([\w-]{1,1000})\.[\w-]{0,1000}$/;
// A terminal or a mail program may have broken a signed receipt across lines.
const IN_TEXT = /eyJ[\w\s-]{1,500}\.[\w\s-]{1,500}\.(?:\s*[\w-]){86}(?![\w-])|[^\s,;"'‘’“”[\]]+/g;

const HEADER = v.object({ alg: v.string(), kid: v.optional(v.string()), crit: v.optional(v.unknown()) });
const CLAIM = v.object({
  gameId: v.string(),
  version: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
  hash: v.pipe(v.string(), v.regex(HASH)),
});

/** What a site signs: that a stream's log had this event. */
export interface Claim {
  readonly gameId: string;
  readonly version: number;
  readonly hash: string;
}

/** A compact JWS, read but not verified. */
export interface SignedReceipt extends Claim {
  readonly text: string;
  readonly alg: string;
  readonly kid?: string | undefined;
  /** Extensions that a verifier must understand. Cowbell knows none. */
  readonly crit?: unknown;
}

/** A signed receipt, or an event's hash alone. */
export type Receipt = SignedReceipt | { readonly text: string; readonly hash: string };

export function isSigned(receipt: Receipt): receipt is SignedReceipt {
  return 'alg' in receipt;
}

/** A receipt as it was typed or pasted; null if it is not one. */
export function readReceipt(typed: string): Receipt | null {
  const text = typed.replace(/[\s"'‘’“”,]/g, '');
  const hash = text.toLowerCase();
  if (HASH.test(hash)) return { text: hash, hash };
  const [, header = '', payload = ''] = COMPACT_JWS.exec(text) ?? [];
  try {
    return { text, ...v.parse(HEADER, decoded(header)), ...v.parse(CLAIM, decoded(payload)) };
  } catch {
    return null;
  }
}

/** Splits several pasted receipts apart. */
export function splitReceipts(pasted: string): string[] {
  return pasted.match(IN_TEXT) ?? [];
}

function decoded(part: string): unknown {
  return JSON.parse(new TextDecoder().decode(fromBase64url(part)));
}
