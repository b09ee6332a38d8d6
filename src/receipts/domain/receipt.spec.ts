import { createPublicKey, sign } from 'node:crypto';
import { expect, it } from '@jest/globals';
import { newPem } from '../../../test/kit/signing.js';
import { altered, newSigner } from '../signing.fixture.js';
import { publicKeyOf, readJwks, thumbprintOf } from './public-key.js';
import { readReceipt, splitReceipts, type SignedReceipt } from './receipt.js';
import { isSignedWith } from './signature.js';

const site = newSigner();
const claim = { gameId: '8a1f0c52-7d3e-4b9a-a6c1-0e5d2f7b9c34', version: 7, hash: 'ab'.repeat(32) };
const receipt = site.sign(claim);
const wrapped = receipt.replace(/.{80}/g, '$&\r\n  ');

it('gives the key of RFC 8037, appendix A, the thumbprint that it has there', () => {
  expect(thumbprintOf('11qYAYKxCrfVS_7TyWQHOg7hcvPapiMlrwIaaPcHURo')).toBe(
    'kPrK_qmxVWaYVA9wwBF6Iuo3vVzz7TxHCTwXBygrS4k',
  );
});

it('reads a receipt in quotes, or broken across lines, and a hash in capitals', () => {
  for (const typed of [receipt, ` "${receipt}",\n`, `“${receipt}”`, wrapped])
    expect(readReceipt(typed)).toEqual({ text: receipt, alg: 'EdDSA', kid: site.kid, ...claim });
  expect(readReceipt(`'${claim.hash.toUpperCase()}' `)).toEqual({ text: claim.hash, hash: claim.hash });
});

it.each([
  ['nothing', ''],
  ['part of a hash', claim.hash.slice(1)],
  ['two parts', receipt.slice(0, receipt.lastIndexOf('.'))],
  ['parts that are not JSON', 'abcd.abcd.abcd'],
  ['a token of another kind', altered(receipt, { payload: { sub: 'Ada' } })],
  ['version 0', altered(receipt, { payload: { ...claim, version: 0 } })],
])('does not take %s for a receipt', (_what, typed) => {
  expect(readReceipt(typed)).toBeNull();
});

it('splits what is pasted, be it a list in JSON or broken across lines', () => {
  const texts = (pasted) => splitReceipts(pasted).map((each) => readReceipt(each)?.text);
  expect(texts(JSON.stringify([receipt, claim.hash]))).toEqual([receipt, claim.hash]);
  expect(texts(`${wrapped}\n${claim.hash} ${wrapped}; x`)).toEqual([receipt, claim.hash, receipt, undefined]);
});

it('takes only the Ed25519 keys of a JWKS, and nothing else for one', () => {
  const [{ kty, crv, x } = publicKeyOf('')] = site.jwks.keys;
  const otherUses = [{ use: 'enc' }, { key_ops: ['sign'] }, { alg: 'ECDH-ES' }].map((use) => ({
    kty,
    crv,
    x,
    ...use,
  }));
  const others = [{ kty: 'RSA', n: 'AQAB' }, { kty, crv: 'X25519', x }, ...otherUses];
  expect(readJwks({ keys: [...others, { kty, crv, x, alg: 'Ed25519', d: 'private' }] })).toEqual(
    site.jwks.keys,
  );
  for (const json of [null, [], site.jwks.keys, { keys: 'x' }]) expect(readJwks(json)).toBeNull();
});

it('verifies nothing with a key for which anyone can sign', () => {
  // The curve's neutral point. By ZIP 215, it and a zero make a valid signature of any text.
  const neutral = Buffer.alloc(32, 0).fill(1, 0, 1);
  const signature = Buffer.concat([neutral, Buffer.alloc(32)]).toString('base64url');
  const forged = readReceipt(altered(receipt, { signature })) as SignedReceipt;
  expect(isSignedWith(forged, publicKeyOf(neutral.toString('base64url')))).toBe(false);
});

it('names a damaged key, wherever it stands among sound ones', () => {
  const [[key = publicKeyOf('')], [other = key]] = [site.jwks.keys, newSigner().jwks.keys];
  for (const damage of [{ x: `${key.x} ` }, { x: other.x }, { crv: 'ed25519' }, { kty: undefined }])
    expect(readJwks({ keys: [other, { ...key, ...damage }] })).toMatchObject({
      message: expect.stringContaining(`Key 2 (${key.kid}) is damaged`),
    });
});

it.each([
  [{ alg: 'EdDSA' }, true],
  [{ alg: 'Ed25519' }, true],
  [{ alg: 'Ed448' }, false],
  [{ alg: 'EdDSA', crit: ['exp'], exp: 1 }, false],
])('takes a true signature under the header %j: %s', (header, isTaken) => {
  const { publicKey, privateKey } = newPem();
  const signed = [header, claim]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
  const read = readReceipt(`${signed}.${sign(null, Buffer.from(signed), privateKey).toString('base64url')}`);
  const { x = '' } = createPublicKey(publicKey).export({ format: 'jwk' });
  expect(isSignedWith(read as SignedReceipt, publicKeyOf(x))).toBe(isTaken);
});
