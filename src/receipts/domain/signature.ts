import { fromBase64url } from '@exodus/bytes/base64.js';
import { ed25519 } from '@noble/curves/ed25519.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { ALGORITHMS, thumbprintOf, type PublicKey } from './public-key.js';
import type { SignedReceipt } from './receipt.js';

/** The key that a receipt says it was signed with, if it is one of these. */
export function keyNamedBy({ kid }: SignedReceipt, keys: readonly PublicKey[]): PublicKey | undefined {
  return keys.find(({ x }) => thumbprintOf(x) === kid) ?? keys.find((key) => key.kid === kid);
}

export function isCheckable({ alg, crit }: SignedReceipt): boolean {
  return ALGORITHMS.includes(alg) && crit === undefined;
}

/** Not with WebCrypto, which a page on plain HTTP does not have. */
export function isSignedWith(receipt: SignedReceipt, { x }: PublicKey): boolean {
  const { text } = receipt;
  const end = text.lastIndexOf('.');
  try {
    const [signed, signature] = [utf8ToBytes(text.slice(0, end)), fromBase64url(text.slice(end + 1))];
    // RFC 8032's strict rules, and not the library's default, which takes keys that anyone can sign for.
    return isCheckable(receipt) && ed25519.verify(signature, signed, fromBase64url(x), { zip215: false });
  } catch {
    return false;
  }
}
