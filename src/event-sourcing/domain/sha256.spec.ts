import { expect, it } from '@jest/globals';
import { sha256 as digest } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import fc from 'fast-check';
import { sha256 } from './sha256.js';

it('gives the same hash in Node as the library that a browser uses, lone surrogates included', () => {
  const units = fc.array(fc.oneof(fc.nat(0xffff), fc.integer({ min: 0xd800, max: 0xdfff })));
  fc.assert(
    fc.property(units, (codes) => {
      const text = String.fromCharCode(...codes);
      expect(sha256(text)).toBe(bytesToHex(digest(utf8ToBytes(text))));
    }),
    { seed: 1 },
  );
});
