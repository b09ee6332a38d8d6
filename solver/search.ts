import { countHints, HINT_CODES, type Packed } from '../src/games/domain/packed.js';
import { Bounds, type Option } from './bounds.js';
import { FOUND, split, type Candidates } from './parts.js';
import type { Position } from './position.js';

// The cost of a set of candidates is the guesses that it takes to find each of them, added up. That is one for
// each candidate, plus the costs of the parts into which the best guess splits those that it does not find.
// This is branch and bound over every guess: one is passed over only for a symmetry, or a lower bound.

/** A set's exact cost and best guess or, with no guess, a lower bound on its cost. */
interface Finding {
  cost: number;
  guess: Packed | null;
}

export class Search {
  private readonly findings = new Map<string, Finding>();
  private readonly bounds: Bounds;

  constructor(numbers: Candidates, opening: Position) {
    this.bounds = new Bounds(numbers, opening);
  }

  /** The exact cost if that is under `limit`, and otherwise a lower bound that is not. */
  solve(set: Candidates, position: Position, limit = Infinity): number {
    const finding = this.estimate(set);
    if (finding.guess !== null || finding.cost >= limit) return finding.cost;

    let best = limit;
    for (const option of this.options(set, position, limit)) {
      if (option.bound >= best) continue;
      const cost = this.costOf(set, position, option, best);
      if (cost < best) [best, finding.guess] = [cost, option.guess];
      if (best === finding.cost) break;
    }
    return (finding.cost = best);
  }

  bestGuess(set: Candidates, position: Position): Packed {
    this.solve(set, position);
    const { guess } = this.estimate(set);
    if (guess === null) throw new Error('A search with no limit always finds a guess.');
    return guess;
  }

  /** Raises a guess's bound part by part, until it is exact or reaches the limit. */
  private costOf(set: Candidates, position: Position, { guess, bound }: Option, limit: number): number {
    let cost = bound;
    const estimates: { part: Candidates; least: number }[] = [];
    for (const part of split(set, guess).sort((a, b) => b.length - a.length)) {
      const least = this.estimate(part).cost;
      cost += least - this.bounds.floor(part.length);
      if (cost >= limit) return cost;
      estimates.push({ part, least });
    }
    const next = position.after(guess);
    for (const { part, least } of estimates.reverse()) {
      cost += this.solve(part, next, limit - cost + least) - least;
      if (cost >= limit) return cost;
    }
    return cost;
  }

  /** What is known of a set. At first, that is the lowest bound of any guess. */
  private estimate(set: Candidates): Finding {
    if (set.length <= 2) return { cost: this.bounds.floor(set.length), guess: set[0] ?? null };
    const key = String.fromCharCode(...set);
    let finding = this.findings.get(key);
    if (!finding) this.findings.set(key, (finding = this.lookAhead(set)));
    return finding;
  }

  // A bound of two guesses for each candidate, or less, comes only from parts of one or two, so it is exact.
  // Only a guess that is a candidate can get below it.
  private lookAhead(set: Candidates): Finding {
    let lowest = set
      .map((guess) => ({ guess, bound: this.bounds.of(set, guess) }))
      .reduce((a, b) => (b.bound < a.bound ? b : a));
    if (lowest.bound > 2 * set.length)
      this.bounds.scan(set, lowest.bound, (option) => (lowest = option).bound);
    return { cost: lowest.bound, guess: lowest.bound <= 2 * set.length ? lowest.guess : null };
  }

  /** The guesses that could cost less than the limit. The most revealing come first, to lower it soon. */
  private options(set: Candidates, position: Position, limit: number): Option[] {
    const options: (Option & { spread: number })[] = [];
    const counts = new Int32Array(HINT_CODES);
    this.bounds.scan(set, limit, ({ guess, bound }) => {
      if (!position.isLowest(guess)) return limit;
      countHints(set, guess, counts);
      const spread = counts.reduce((sum, count) => (count > 1 ? sum + count * Math.log2(count) : sum), 0);
      if (!counts.includes(set.length))
        options.push({ guess, bound, spread: counts[FOUND] ? spread - 2 : spread });
      return limit;
    });
    return options.sort((a, b) => a.spread - b.spread);
  }
}
