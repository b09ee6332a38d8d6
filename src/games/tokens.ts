import { randomBytes } from 'node:crypto';
import type { Sealed } from '../event-sourcing/domain/log.js';
import { sha256 } from '../event-sourcing/domain/sha256.js';
import type { Role } from './domain/game-decider.js';

/** This is a stored format. */
export interface SealedTokens extends Sealed {
  /** The roles of the tokens that a command gave out, by the tokens' hashes. */
  readonly tokens?: Readonly<Record<string, Role>>;
}

/** New tokens for the roles that have none yet. */
export function issueTokens(roles: readonly Role[], sealed: readonly SealedTokens[]): Map<Role, string> {
  const without = new Set(roles);
  for (const { tokens } of sealed) if (tokens) for (const role of Object.values(tokens)) without.delete(role);
  return new Map(Array.from(without, (role) => [role, newToken(role)]));
}

export function sealTokens(tokens: ReadonlyMap<Role, string>): SealedTokens {
  if (tokens.size === 0) return {};
  return { tokens: Object.fromEntries(Array.from(tokens, ([role, token]) => [sha256(token), role])) };
}

export function roleOf(token: string, sealed: readonly SealedTokens[]): Role | undefined {
  const hash = sha256(token.trim());
  return sealed.find(({ tokens }) => tokens?.[hash] !== undefined)?.tokens?.[hash];
}

// The prefix tells a person which token is which, and the shape lets `withoutTokens` find one in any text.
function newToken(role: Role): string {
  return `${typeof role === 'number' ? 'seat' : role}_${randomBytes(16).toString('hex')}`;
}
