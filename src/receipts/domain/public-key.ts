import { toBase64url } from '@exodus/bytes/base64.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { refuse, type Refusal } from '../../refusal.js';

/** 32 bytes in base64url: an Ed25519 key, or a key's id. */
export const KEY_TEXT = /^[\w-]{42}[AEIMQUYcgkosw048]$/;

/** The second is RFC 9864's name for the first. */
export const ALGORITHMS: readonly string[] = ['EdDSA', 'Ed25519'];

const JWKS = v.object({ keys: v.array(v.unknown()) });
const ED25519 = v.object({
  kty: v.literal('OKP'),
  crv: v.literal('Ed25519'),
  x: v.pipe(v.string(), v.regex(KEY_TEXT)),
  kid: v.optional(v.string()),
});
const OF_OTHER_TYPE = v.union([
  v.object({ kty: v.picklist(['RSA', 'EC', 'oct', 'AKP']) }),
  v.object({ crv: v.picklist(['Ed448', 'X25519', 'X448']) }),
]);
const FOR_VERIFYING = v.object({
  use: v.optional(v.literal('sig')),
  key_ops: v.optional(v.pipe(v.array(v.string()), v.includes('verify'))),
  alg: v.optional(v.picklist(ALGORITHMS)),
});

/** An Ed25519 public key, as a JWK. */
export interface PublicKey {
  readonly kty: 'OKP';
  readonly crv: 'Ed25519';
  readonly x: string;
  readonly kid: string;
  readonly alg: 'EdDSA';
  readonly use: 'sig';
}

/** What a site serves at /.well-known/jwks.json. */
export interface Jwks {
  readonly keys: readonly PublicKey[];
}

export function publicKeyOf(x: string, kid = thumbprintOf(x)): PublicKey {
  return { kty: 'OKP', crv: 'Ed25519', x, kid, alg: 'EdDSA', use: 'sig' };
}

/** A key's id, by RFC 7638. Unlike the `kid` in somebody's file, it cannot be claimed by another key. */
export function thumbprintOf(x: string): string {
  return toBase64url(sha256(utf8ToBytes(JSON.stringify({ crv: 'Ed25519', kty: 'OKP', x }))));
}

/**
 * The Ed25519 keys in a parsed JWKS; null if it is not one. Keys of other types or uses are skipped, as RFC 7517 asks.
 * A damaged one is refused, or a true receipt would pass for a forged one.
 */
export function readJwks(json: unknown): PublicKey[] | Refusal | null {
  if (!v.is(JWKS, json)) return null;
  const keys: PublicKey[] = [];
  for (const [index, key] of json.keys.entries()) {
    if (v.is(OF_OTHER_TYPE, key)) continue;
    const { success, output, issues } = v.safeParse(ED25519, key);
    // A site's own ids are thumbprints, which show a changed `x` too.
    if (!success || (KEY_TEXT.test(output.kid ?? '') && output.kid !== thumbprintOf(output.x))) {
      const kid = v.is(v.object({ kid: ED25519.entries.x }), key) ? ` (${key.kid})` : '';
      const fault = issues
        ? `its ${v.getDotPath(issues[0]) ?? 'JSON'} is not that of an Ed25519 key`
        : 'its x does not fit its kid';
      return refuse('INVALID_ARGUMENT', `Key ${index + 1}${kid} is damaged: ${fault}.`);
    }
    if (v.is(FOR_VERIFYING, key)) keys.push(publicKeyOf(output.x, output.kid));
  }
  return keys;
}
