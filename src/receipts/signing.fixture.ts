import { publicKeyOf } from './domain/public-key.js';
import { newKey, SigningKey } from './signing-key.js';

/** A site of its own, or a forger with a key. */
export function newSigner() {
  const key = SigningKey.from(newKey());
  return { kid: key.kid, jwks: { keys: [publicKeyOf(key.publicKey)] }, sign: (claim) => key.sign(claim) };
}

const encoded = (json) => Buffer.from(JSON.stringify(json)).toString('base64url');

/** A receipt with some of its three parts replaced. */
export function altered(receipt, parts) {
  const [header, payload, signature] = receipt.split('.');
  return [
    parts.header ? encoded(parts.header) : header,
    parts.payload ? encoded(parts.payload) : payload,
    parts.signature ?? signature,
  ].join('.');
}
