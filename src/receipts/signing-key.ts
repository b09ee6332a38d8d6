import { createPrivateKey, createPublicKey, generateKeyPairSync, sign, type KeyObject } from 'node:crypto';
import { thumbprintOf } from './domain/public-key.js';
import type { Claim } from './domain/receipt.js';

/** A key as the database and a backup hold it: the `x` and `d` of its JWK. */
export interface StoredKey {
  readonly publicKey: string;
  /** Only the key that signs has one, and not if it is kept in a file. */
  readonly privateKey: string | null;
  /** It is never published or used again. */
  readonly retired?: boolean | undefined;
  /** It came from COWBELL_SIGNING_KEY_FILE. A site with such a key makes none by itself. */
  readonly inFile?: boolean | undefined;
}

/** An Ed25519 private key. It is a private field, so that no log or serialiser can show it. */
export class SigningKey {
  readonly publicKey: string;
  readonly kid: string;
  private readonly header: string;
  readonly #key: KeyObject;

  constructor(key: KeyObject) {
    this.#key = key;
    this.publicKey = createPublicKey(key).export({ format: 'jwk' }).x ?? '';
    this.kid = thumbprintOf(this.publicKey);
    this.header = encoded({ alg: 'EdDSA', kid: this.kid });
  }

  static from({ publicKey: x, privateKey }: StoredKey): SigningKey {
    const key = { kty: 'OKP', crv: 'Ed25519', x, d: privateKey ?? '' };
    return new SigningKey(createPrivateKey({ format: 'jwk', key }));
  }

  /** A receipt: a compact JWS. */
  sign({ gameId, version, hash }: Claim): string {
    const signed = `${this.header}.${encoded({ gameId, version, hash })}`;
    return `${signed}.${sign(null, Buffer.from(signed), this.#key).toString('base64url')}`;
  }
}

export function newKey(): StoredKey {
  // Both encodings end in the key's 32 bytes. Node 20 can deadlock when a key that it has just made is exported as a JWK.
  const { publicKey, privateKey } = generateKeyPairSync('ed25519', {
    publicKeyEncoding: { type: 'spki', format: 'der' },
    privateKeyEncoding: { type: 'pkcs8', format: 'der' },
  });
  const raw = (der: Buffer): string => der.subarray(-32).toString('base64url');
  return { publicKey: raw(publicKey), privateKey: raw(privateKey) };
}

function encoded(json: object): string {
  return Buffer.from(JSON.stringify(json)).toString('base64url');
}
