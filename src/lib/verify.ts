// The package's `cowbell/verify`: the verifier, and the rules that a bot or a frontend needs. It runs in Node and in browsers.
import { array, is, optional, string } from 'valibot';
import '../error-codes.js';
import { cluesIn, fitting } from '../games/domain/candidates.js';
import type { Hint } from '../games/domain/hint.js';
import { allowedNumbers } from '../games/domain/numbers.js';
import { bytesOf } from '../games/domain/saved-json.js';
import type { AnyDefinition } from '../matches/domain/definition.js';
import { readJwks } from '../receipts/domain/public-key.js';
import { Refusal } from '../refusal.js';
import { readAnyTranscript } from '../tournaments/domain/transcript.js';
import { verifierFor, verifyAny, type VerifyReport } from '../verifier.js';

export { readHint } from '../duel/domain/typed-hint.js';
export type { AuditCheck, AuditFinding } from '../games/domain/audit/finding.js';
export { asCwp, asPlusMinus, hintFor, type Hint } from '../games/domain/hint.js';
export { readGuess } from '../games/domain/numbers.js';
export { Unreadable } from '../games/domain/saved-json.js';
export { readTranscript, type Transcript } from '../games/domain/transcript.js';
export type { Jwks } from '../receipts/domain/public-key.js';
export { Refusal };
export { readAnyTranscript, type TournamentTranscript } from '../tournaments/domain/transcript.js';
export { MissingDefinition, type VerifyReport } from '../verifier.js';

export interface VerifyOptions {
  /** Signed receipts or hashes, which the chain must pass through, as it must through the transcript's own. */
  readonly receipts?: readonly string[] | undefined;
  /** The site's JWKS. With it, every signed receipt must verify, and one must cover the last event. */
  readonly keys?: { readonly keys: readonly object[] } | undefined;
  /** The definitions by which matches are played again. */
  readonly games?: readonly AnyDefinition[] | undefined;
}

/** Audits the parsed transcript of a game or a tournament, as `cowbell verify` does its file. Throws `Unreadable` if it is not a transcript, or `MissingDefinition`. */
export function verify(
  transcript: unknown,
  { receipts, keys: jwks, games }: VerifyOptions = {},
): VerifyReport {
  // Null is refused too: keys that could not be fetched must not turn the check off.
  const keys = jwks === undefined ? undefined : readJwks(jwks);
  if (keys === null)
    throw new TypeError("`keys` must be a JWKS, as parsed from a site's /.well-known/jwks.json.");
  if (keys instanceof Refusal) throw new TypeError(`\`keys\` cannot be used. ${keys.message}`);
  if (!is(optional(array(string())), receipts)) throw new TypeError('`receipts` must be a list of strings.');
  return verifyAny(readAnyTranscript(bytesOf(transcript)), { receipts, keys }, verifierFor(games));
}

/** The numbers that could still be the secret, ascending. It takes a turn's `attempts`, or either side's guesses in a duel. */
export function candidates(
  guesses: readonly { readonly guess: string; readonly hint: Hint | null }[],
  rules: { readonly allowLeadingZero?: boolean; readonly [other: string]: unknown } = {},
): string[] {
  return [...fitting(allowedNumbers(rules.allowLeadingZero ?? false), cluesIn(guesses))];
}
