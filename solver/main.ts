// Finds the optimal tree for each set of numbers, and writes it where the duel's computer reads it.
import { writeFileSync } from 'node:fs';
import { branchOf } from '../src/duel/domain/tree.js';
import { hintFor, type Hint } from '../src/games/domain/hint.js';
import { allowedNumbers } from '../src/games/domain/numbers.js';
import { pack, unpack, type Packed } from '../src/games/domain/packed.js';
import { split } from './parts.js';
import { Position } from './position.js';
import { Search } from './search.js';

interface Branch {
  readonly hints: readonly Hint[];
  readonly guess: string;
  readonly couldWin: boolean;
}

for (const allowLeadingZero of [false, true]) {
  const started = performance.now();
  const numbers = allowedNumbers(allowLeadingZero).map(pack);
  const opening = Position.opening(allowLeadingZero);
  console.log(`Searching every strategy for the ${numbers.length} numbers. This takes minutes.`);
  const branches = grow(new Search(numbers, opening), numbers, opening, []);

  // Written line by line, since an object would put keys such as "10" before all others.
  const lines = branches.map(({ hints, guess }) => `  "${branchOf(hints)}": "${guess}"`);
  const file = `src/duel/domain/trees/${numbers.length}.json`;
  writeFileSync(file, `{\n${lines.join(',\n')}\n}\n`);

  const needed = branches.filter(({ couldWin }) => couldWin).map(({ hints }) => hints.length + 1);
  const total = needed.reduce((sum, guesses) => sum + guesses);
  const seconds = Math.round((performance.now() - started) / 1000);
  console.log(`${file}: ${total} guesses in all, at most ${Math.max(...needed)}, found in ${seconds} s.`);
}

function grow(search: Search, set: readonly Packed[], position: Position, hints: readonly Hint[]): Branch[] {
  const best = search.bestGuess(set, position);
  const guess = unpack(best);
  const below = split(set, best).flatMap((part) =>
    grow(search, part, position.after(best), [...hints, hintFor(unpack(part[0] ?? 0), guess)]),
  );
  return [{ hints, guess, couldWin: set.includes(best) }, ...below];
}
