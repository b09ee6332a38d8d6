import fc from 'fast-check';

/** Quick and the same every time, unless FUZZ_RUNS and FUZZ_SEED say otherwise. */
export const RUNS = {
  numRuns: Number(process.env.FUZZ_RUNS ?? 2000),
  seed: Number(process.env.FUZZ_SEED ?? 1),
};

// What parsers of digits, signs, names and JSON tend to trip over.
const AWKWARD = [
  ...Array.from('0123456789+-, \t\r\n\0\\"\'{}[]:.eCWPAB\u00a0\u0301\u200d\u202e\u2212\ufdfa\ufeff１٣𝟗ßİ'),
  ...['\ud800', '\udc00', 'null', '-1', '1e999', '__proto__', '\\u0000', '\\ud800'],
];
const piece = fc.oneof(
  { arbitrary: fc.constantFrom(...AWKWARD), weight: 4 },
  fc.string({ unit: 'binary', maxLength: 3 }),
);
const edit = fc.record({
  at: fc.nat(),
  drop: fc.nat(2),
  piece,
  times: fc.constantFrom(0, 1, 1, 1, 1, 2, 40, 300),
});

/** These texts after a few edits each, which reach further into a parser than random text does. */
export function mutationsOf(samples) {
  return fc.tuple(fc.constantFrom(...samples), fc.array(edit, { maxLength: 3 })).map(([sample, edits]) =>
    edits.reduce((text, { at, drop, piece: added, times }) => {
      const place = at % (text.length + 1);
      return text.slice(0, place) + added.repeat(times) + text.slice(place + drop);
    }, sample),
  );
}
