import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { codeFrom, readCode, showCode } from './code.js';

it('reads a code as people type or paste it', () => {
  const typed = [
    'a0b1 c2d3',
    ' AOBI-C2D3\r\n',
    'aobl – c2d3',
    'Ａ０Ｂ１\u00a0Ｃ２Ｄ３',
    '\u200bA 0 B 1 C 2 D 3',
  ];
  expect(typed.map(readCode)).toEqual(typed.map(() => 'A0B1C2D3'));
  for (const wrong of ['', 'A0B1C2D', 'A0B1C2D34', 'A0B1C2DU', 'A0B1C2D%'])
    expect(readCode(wrong)).toBeNull();
});

it('reads back every code that it makes, and makes each of 32 characters equally often', () => {
  const anyCode = fc.uint8Array({ minLength: 8, maxLength: 8 }).map(codeFrom);
  fc.assert(
    fc.property(anyCode, (code) => readCode(showCode(code).toLowerCase()) === code),
    { seed: 1 },
  );
  const all = codeFrom(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  expect([new Set(all).size, all]).toEqual([32, all.slice(0, 32).repeat(8)]);
});
