import { refuse, type Refusal } from '../../refusal.js';
import type { CreateGame } from './game-decider.js';

export type SecretSource = 'RANDOM' | 'SEEDED' | 'PRESET';

/** What the first event of every game says about it. */
export interface Terms {
  readonly rulesVersion: number;
  readonly listed: boolean;
  readonly ranked: boolean;
  readonly secretSource: SecretSource;
  readonly idleSeconds: number;
}

/** What the creator of a game of any kind may choose. */
export interface GameOptions {
  readonly listed: boolean;
  readonly seed?: string | null;
  readonly idempotencyKey?: string | null;
}

interface Circumstances extends Pick<Terms, 'rulesVersion'> {
  /** The name of the option in which the creator preset the secrets; null if they did not. */
  readonly presetIn: string | null;
  /** Whether the rules are ones that a ranked game may have. */
  readonly usualRules: boolean;
}

export function resolveTerms(
  { options: { listed, seed = null }, idleSeconds }: CreateGame,
  { rulesVersion, presetIn, usualRules }: Circumstances,
): Terms | Refusal {
  if (seed !== null) {
    if (presetIn !== null) return refuse('INVALID_ARGUMENT', `Give ${presetIn} or a seed, not both.`);
    if (seed.trim() === '')
      return refuse('INVALID_ARGUMENT', 'seed is blank. Leave it out for random secrets.');
  }
  const secretSource = presetIn !== null ? 'PRESET' : seed !== null ? 'SEEDED' : 'RANDOM';
  const ranked = isRanked({ listed, secretSource }, usualRules);
  return { rulesVersion, listed, ranked, secretSource, idleSeconds };
}

export function isRanked(
  { listed, secretSource }: Pick<Terms, 'listed' | 'secretSource'>,
  usualRules: boolean,
): boolean {
  return listed && secretSource === 'RANDOM' && usualRules;
}
