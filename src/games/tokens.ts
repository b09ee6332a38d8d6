import { createHmac, randomBytes } from 'node:crypto';
import type { Sealed } from '../event-sourcing/domain/log.js';
import { sha256 } from '../event-sourcing/domain/sha256.js';
import { bareCode } from '../event-sourcing/domain/typed-text.js';
import type { Role } from './domain/game-decider.js';

/** This is a stored format. */
export interface SealedTokens extends Sealed {
  /** The roles of the tokens that a command gave out, by the tokens' hashes. */
  readonly tokens?: Readonly<Record<string, Role>>;
  /** With the command's idempotency key, which is not stored, this gives its tokens again. */
  readonly tokenSalt?: string;
}

export interface Issued {
  /** The token of a role that the command added. */
  readonly tokenFor: (role: Role) => string;
  /** What must be stored with its events. */
  readonly sealed: SealedTokens;
}

/**
 * Gives tokens to the roles that have none yet. `own` is what the command has sealed so far: on a retry, what it sealed
 * the first time.
 */
export function issueTokens(
  roles: readonly Role[],
  stored: readonly SealedTokens[],
  own: SealedTokens,
  idempotencyKey: string | null,
): Issued {
  const without = new Set(roles);
  for (const { tokens } of stored) if (tokens) for (const role of Object.values(tokens)) without.delete(role);

  let salt = own.tokenSalt;
  const tokenFor = (role: Role): string => tokenOf(role, (salt ??= newSalt()), idempotencyKey ?? '');
  if (without.size === 0) return { tokenFor, sealed: {} };
  const tokens = Object.fromEntries(Array.from(without, (role) => [sha256(tokenFor(role)), role]));
  // Without a key, the salt alone would give the tokens.
  return { tokenFor, sealed: idempotencyKey === null ? { tokens } : { tokens, tokenSalt: salt } };
}

/** Every token of a game, for another game in which they are to hold too. */
export function allTokens(sealed: readonly SealedTokens[]): SealedTokens {
  return { tokens: Object.fromEntries(sealed.flatMap(({ tokens = {} }) => Object.entries(tokens))) };
}

export function roleOf(token: string, sealed: readonly SealedTokens[]): Role | undefined {
  const hash = sha256(
    /^[a-z]+_[0-9a-f]{32}$/.test(token) ? token : bareCode(token).replace(/^(host|seat|invite)/, '$1_'),
  );
  return sealed.find(({ tokens }) => tokens?.[hash] !== undefined)?.tokens?.[hash];
}

// The prefix tells a person which token is which, and the shape lets `withoutTokens` find one in any text.
export function tokenOf(role: Role | 'player', salt: string, idempotencyKey: string): string {
  const digits = createHmac('sha256', salt).update(`${role} ${idempotencyKey}`).digest('hex').slice(0, 32);
  return `${typeof role === 'number' ? 'seat' : role}_${digits}`;
}

export function newSalt(): string {
  return randomBytes(16).toString('hex');
}
