import { randomBytes } from 'node:crypto';
import type { Role } from './domain/game-decider.js';
import { sha256 } from '../event-sourcing/domain/sha256.js';
import type { Sealed } from '../event-sourcing/event-log.js';

// The prefix tells a person which token is which, and lets one be found in any text.
const TOKEN = /(?:host|invite|seat)_[0-9a-f]{32}/gi;

/** New tokens for the roles that have none yet. */
export function issueTokens(roles: readonly Role[], sealed: readonly Sealed[]): Map<Role, string> {
  const unserved = new Set(roles);
  for (const { tokens } of sealed)
    if (tokens) for (const role of Object.values(tokens)) unserved.delete(role);
  return new Map(Array.from(unserved, (role) => [role, newToken(role)]));
}

export function sealTokens(tokens: ReadonlyMap<Role, string>): Sealed {
  if (tokens.size === 0) return {};
  return { tokens: Object.fromEntries(Array.from(tokens, ([role, token]) => [sha256(token), role])) };
}

export function roleOf(token: string, sealed: readonly Sealed[]): Role | undefined {
  const hash = sha256(token.trim());
  return sealed.find(({ tokens }) => tokens?.[hash] !== undefined)?.tokens?.[hash];
}

export function withoutTokens(text: string): string {
  return text.replace(TOKEN, '[token]');
}

function newToken(role: Role): string {
  return `${typeof role === 'number' ? 'seat' : role}_${randomBytes(16).toString('hex')}`;
}
