import { toBase64url } from '@exodus/bytes/base64.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';

/** 32 bytes in base64url: an Ed25519 key, or a key's id. */
export const KEY_TEXT = /^[\w-]{42}[AEIMQUYcgkosw048]$/;

const JWKS = v.object({ keys: v.array(v.unknown()) });
const ED25519 = v.object({
  kty: v.literal('OKP'),
  crv: v.literal('Ed25519'),
  x: v.pipe(v.string(), v.regex(KEY_TEXT)),
  kid: v.optional(v.string()),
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

/** The Ed25519 keys in a parsed JWKS; null if it is not one. Keys of other types are skipped, as RFC 7517 asks. */
export function readJwks(json: unknown): PublicKey[] | null {
  if (!v.is(JWKS, json)) return null;
  return json.keys.filter((key) => v.is(ED25519, key)).map(({ x, kid }) => publicKeyOf(x, kid));
}
