import type { SecretSource } from '../../schema.generated.js';
import { refuse, type Refusal } from '../../refusal.js';
import type { Vault } from './vault.js';

/** What the first event of every game says about it. */
export interface Terms {
  readonly rulesVersion: 1;
  readonly listed: boolean;
  readonly ranked: boolean;
  readonly secretSource: SecretSource;
  readonly idleSeconds: number;
}

/** What the creator of a game of any kind has asked for. */
export interface Wishes {
  readonly listed: boolean;
  readonly seed: string | null;
  /** The name of the input in which they preset the secrets; null if they did not. */
  readonly presetIn: string | null;
  /** Whether the rules are ones that a ranked game may have. */
  readonly usualRules: boolean;
}

/** Settles a new game's terms, and puts its seed in the vault. Secrets are dealt after this. */
export function agreeTerms(
  { listed, seed, presetIn, usualRules }: Wishes,
  idleSeconds: number,
  vault: Vault,
): Terms | Refusal {
  if (seed !== null) {
    if (presetIn !== null) return refuse('INVALID_ARGUMENT', `Give ${presetIn} or a seed, not both.`);
    if (seed.trim() === '')
      return refuse('INVALID_ARGUMENT', 'seed is blank. Leave it out for random secrets.');
    vault.useSeed(seed);
  }
  const secretSource = presetIn !== null ? 'PRESET' : seed !== null ? 'SEEDED' : 'RANDOM';
  const ranked = isRanked({ listed, secretSource }, usualRules);
  return { rulesVersion: 1, listed, ranked, secretSource, idleSeconds };
}

export function isRanked(
  { listed, secretSource }: Pick<Terms, 'listed' | 'secretSource'>,
  usualRules: boolean,
): boolean {
  return listed && secretSource === 'RANDOM' && usualRules;
}
