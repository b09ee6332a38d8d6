import type { Fingerprint } from '../../event-sourcing/domain/idempotency.js';
import { sha256 } from '../../event-sourcing/domain/sha256.js';
import type { UnitOfWork } from '../../event-sourcing/domain/unit-of-work.js';
import { newSalt, tokenOf, type SealedTokens } from '../../games/tokens.js';
import { Refusal } from '../../refusal.js';
import { playerDecider, type PlayerCommand, type PlayerStream } from '../domain/decider.js';
import { keyHashesOf, type KeyHashes } from '../domain/key.js';

export interface IssuedKey {
  readonly player: PlayerStream;
  /** Only its hash outlives the reply. */
  readonly key: string;
}

export interface Retry {
  readonly idempotencyKey: string;
  readonly fingerprint: Fingerprint;
}

/** Runs a command that gives the player a new key. Like a game's token, that comes from a salt and the idempotency key. */
export function issueKey(unit: UnitOfWork, command: PlayerCommand, retry: Retry | null): IssuedKey | Refusal {
  const tokenSalt = newSalt();
  const key = tokenOf('player', tokenSalt, retry?.idempotencyKey ?? '');
  const replacedKeyHash = unit.stream ? keyHashesOf(unit.stream).keyHash : null;
  const metadata: KeyHashes = { keyHash: sha256(key), replacedKeyHash };
  // Without an idempotency key, the salt alone would give the player's.
  const sealed: SealedTokens = retry ? { metadata, tokenSalt } : { metadata };
  unit.seal(sealed);
  const outcome = unit.execute(playerDecider, command, retry?.fingerprint);
  return outcome instanceof Refusal ? outcome : { player: outcome.stream, key };
}

/** The key that a command gave when it was first sent; null if it is new. */
export function findIssued(unit: UnitOfWork, retry: Retry | null): IssuedKey | Refusal | null {
  if (!retry) return null;
  const first = unit.findKeyedRetry(playerDecider, retry.fingerprint);
  if (!first || first instanceof Refusal) return first;
  const { tokenSalt = '' }: SealedTokens = first.sealed;
  return { player: first.stream, key: tokenOf('player', tokenSalt, retry.idempotencyKey) };
}
