import { DIGITS, type Hint } from './hint.js';

// Hints for thousands of numbers at a time, several times faster than `hintFor`. Only a guess may repeat a digit.

/** A number as a nibble for each place, the first highest, and above those a bit for each digit that it has. */
export type Packed = number;

/** Every hint's code is below this. */
export const HINT_CODES: number = DIGITS * (DIGITS + 1) + 1;

const REPEATS = 1 << 26;
const BITS_SET = Uint8Array.from({ length: 1024 }, (_, mask) => mask.toString(2).replaceAll('0', '').length);

export function pack(number: string): Packed {
  let packed = 0;
  for (let place = 0; place < DIGITS; place++) {
    const digit = number.charCodeAt(place) - 48;
    if (packed & (0x10000 << digit)) packed |= REPEATS;
    packed |= (digit << (12 - 4 * place)) | (0x10000 << digit);
  }
  return packed;
}

export function unpack(packed: Packed): string {
  return (packed & 0xffff).toString(16).padStart(DIGITS, '0');
}

export function codeOf({ correct, misplaced }: Hint): number {
  return correct * (DIGITS + 1) + misplaced;
}

/** The code of the hint that a guess gets. */
export function hintCode(secret: Packed, guess: Packed): number {
  const difference = secret ^ guess;
  // The top bit of each nibble that differs; the product then adds those four bits up.
  const differing = (((difference & 0x7777) + 0x7777) | difference) & 0x8888;
  const correct = DIGITS - ((((differing >> 3) * 0x1111) >> 12) & 0xf);
  const shared =
    guess & REPEATS ? sharedByPlace(secret >> 16, guess) : (BITS_SET[(secret & guess) >> 16] ?? 0);
  return correct * DIGITS + shared;
}

function sharedByPlace(digits: number, guess: Packed): number {
  let shared = 0;
  for (let shift = 0; shift < 16; shift += 4) shared += (digits >> ((guess >> shift) & 0xf)) & 1;
  return shared;
}

/** Fills `counts` with how many of the secrets give each hint to a guess. */
export function countHints(secrets: readonly Packed[], guess: Packed, counts: Int32Array): void {
  for (let code = 0; code < HINT_CODES; code++) counts[code] = 0;
  for (const secret of secrets) {
    const code = hintCode(secret, guess);
    counts[code] = (counts[code] ?? 0) + 1;
  }
}
