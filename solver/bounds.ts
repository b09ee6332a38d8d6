import { countHints, HINT_CODES, hintCode, type Packed } from '../src/games/domain/packed.js';
import { FOUND, split, type Candidates } from './parts.js';
import type { Position } from './position.js';

/** A guess, and the least that it can cost on some set. */
export interface Option {
  readonly guess: Packed;
  readonly bound: number;
}

/** Lower bounds on costs. They are worked out from the rules, so nothing that they rule out can be best. */
export class Bounds {
  private readonly floors: Int32Array;
  private readonly counts = new Int32Array(HINT_CODES);
  /** For each secret, a bit for the hint that it gives to each guess: 16 bits a guess, so two to a word. */
  private readonly hintBits = new Map<Packed, Int32Array>();
  /** By the bits of the hints that a guess can get, the most that it saves on three guesses for each candidate. */
  private readonly savings: Uint8Array;
  private readonly gathered: Int32Array;

  constructor(
    private readonly numbers: Candidates,
    opening: Position,
  ) {
    // Every number that is not among those found within n guesses costs one more.
    const reaches = [0, 1, 2, 3].map((guesses) => this.reach(numbers, opening, guesses));
    this.floors = Int32Array.from({ length: numbers.length + 1 }, (_, size) =>
      reaches.reduce((cost, found) => cost + Math.max(0, size - found), 0),
    );

    const codes = [...new Set(numbers.map((secret) => hintCode(secret, numbers[0] ?? 0)))];
    for (const secret of numbers) {
      const bits = new Uint16Array(numbers.map((guess) => 1 << codes.indexOf(hintCode(secret, guess))));
      this.hintBits.set(secret, new Int32Array(bits.buffer));
    }
    // One of each part can be found in two guesses, and the guess itself in one.
    this.savings = Uint8Array.from({ length: 2 ** codes.length }, (_, bits) =>
      codes.reduce((saved, code, bit) => (bits & (1 << bit) ? saved + (code === FOUND ? 2 : 1) : saved), 0),
    );
    this.gathered = new Int32Array(numbers.length / 2);
  }

  /** The least that any set of this size can cost. */
  floor(size: number): number {
    return this.floors[size] ?? 0;
  }

  /** The least that a guess can cost, from the sizes of its parts. */
  of(set: Candidates, guess: Packed): number {
    countHints(set, guess, this.counts);
    let bound = set.length;
    for (let code = 0; code < FOUND; code++) bound += this.floor(this.counts[code] ?? 0);
    return bound;
  }

  /** Visits each guess whose bound is under the limit. The visitor returns the limit from then on. */
  scan(set: Candidates, first: number, visit: (option: Option) => number): void {
    const { gathered, numbers, savings } = this;
    // Most of the search's time goes here. Which hints a guess can get is enough to rule out nearly all.
    gathered.fill(0);
    for (const secret of set) {
      const bits = this.hintBits.get(secret) ?? gathered;
      for (let word = 0; word < gathered.length; word++)
        gathered[word] = (gathered[word] ?? 0) | (bits[word] ?? 0);
    }
    const hints = new Uint16Array(gathered.buffer);
    let limit = first;
    for (let index = 0; index < hints.length; index++) {
      if (3 * set.length - (savings[hints[index] ?? 0] ?? 0) >= limit) continue;
      const guess = numbers[index] ?? 0;
      const bound = this.of(set, guess);
      if (bound < limit) limit = visit({ guess, bound });
    }
  }

  /** The most candidates that any strategy finds within so many guesses. No subset can do better. */
  private reach(set: Candidates, position: Position, guesses: number): number {
    if (guesses <= 1) return guesses;
    const reaches = this.numbers
      .filter((guess) => position.isLowest(guess))
      .map((guess) =>
        split(set, guess).reduce(
          (sum, part) => sum + this.reach(part, position.after(guess), guesses - 1),
          Number(set.includes(guess)),
        ),
      );
    return Math.max(...reaches);
  }
}
