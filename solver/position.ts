import type { Packed } from '../src/games/domain/packed.js';

/** A reordering of the places, with the relabelling of used digits that undoes it on every guess so far. */
interface Symmetry {
  readonly places: readonly number[];
  readonly digits: ReadonlyMap<number, number>;
}

const ALL_DIGITS = 0b11_1111_1111;

/** What the guesses so far leave symmetric. Two guesses that a symmetry turns into each other cost the same. */
export class Position {
  private constructor(
    private readonly symmetries: readonly Symmetry[],
    /** A bit for each digit that no guess has used. These can be swapped freely. */
    private readonly unused: number,
  ) {}

  static opening(allowLeadingZero: boolean): Position {
    // Without leading zeros, the digit 0 and the first place are like no others.
    const digits = new Map(allowLeadingZero ? [] : [[0, 0]]);
    const symmetries = permutations([0, 1, 2, 3])
      .filter(([first]) => allowLeadingZero || first === 0)
      .map((places) => ({ places, digits }));
    return new Position(symmetries, allowLeadingZero ? ALL_DIGITS : ALL_DIGITS & ~1);
  }

  after(guess: Packed): Position {
    const symmetries = this.symmetries.flatMap((symmetry) => fixing(symmetry, guess) ?? []);
    return new Position(symmetries, this.unused & ~(guess >> 16));
  }

  /** Whether no symmetry makes this guess lower. Only such guesses need be tried. */
  isLowest(guess: Packed): boolean {
    return !this.symmetries.some((symmetry) => this.lowers(symmetry, guess));
  }

  private lowers({ places, digits }: Symmetry, guess: Packed): boolean {
    let unused = this.unused;
    for (const [place, from] of places.entries()) {
      let image = digits.get(digitAt(guess, from));
      if (image === undefined) {
        image = 31 - Math.clz32(unused & -unused);
        unused &= ~(1 << image);
      }
      if (image !== digitAt(guess, place)) return image < digitAt(guess, place);
    }
    return false;
  }
}

/** The symmetry, widened to leave one more guess as it is; null if it cannot. */
function fixing({ places, digits }: Symmetry, guess: Packed): Symmetry | null {
  const widened = new Map(digits);
  for (const [place, from] of places.entries()) {
    const [digit, image] = [digitAt(guess, from), digitAt(guess, place)];
    if (digits.has(digit) ? digits.get(digit) !== image : digits.has(image)) return null;
    widened.set(digit, image);
  }
  return { places, digits: widened };
}

function digitAt(packed: Packed, place: number): number {
  return (packed >> (12 - 4 * place)) & 0xf;
}

function permutations(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    permutations(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}
