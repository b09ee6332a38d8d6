// Prints how long a review takes to work out, for usual turns and for turns that are played to make it slow.
import { fitting, type Clue } from '../src/games/domain/candidates.js';
import { hintFor } from '../src/games/domain/hint.js';
import { anyFourDigits, SECRETS } from '../src/games/domain/numbers.js';
import { review, type Search } from '../src/games/domain/review.js';
import { pick, seededDraw } from '../src/games/domain/vault.js';

const draw = seededDraw('cowbell');
const ANY = anyFourDigits();

report('any number that fits', 500, (secret) => turn(secret, 10, (left) => pick(left, draw)));
report('ruling out the fewest, 10 attempts', 10, (secret) => turn(secret, 10, stalling(secret, SECRETS)));
report('the same with repeats, 30 attempts', 10, (secret) => ({
  ...turn(secret, 30, stalling(secret, ANY)),
  allowRepeatsInGuess: true,
}));

function report(name: string, turns: number, play: (secret: string) => Search): void {
  const times = Array.from({ length: turns }, () => {
    const search = play(pick(SECRETS, draw));
    const start = performance.now();
    review(search);
    return performance.now() - start;
  }).sort((a, b) => a - b);
  const at = (share: number): string => (times[Math.ceil(share * turns) - 1] ?? 0).toFixed(0);
  console.log(`${name}, ${turns} turns: median ${at(0.5)} ms, slowest ${at(1)} ms`);
}

function turn(secret: string, attempts: number, choose: (left: readonly string[]) => string): Search {
  const guesses: string[] = [];
  for (let left = SECRETS; guesses.length < attempts && !guesses.includes(secret);) {
    const guess = choose(left);
    guesses.push(guess);
    left = fitting(left, [clueTo(secret, guess)]);
  }
  return { secret, guesses, allowLeadingZero: false, allowRepeatsInGuess: false };
}

/** Knowing the secret, rules out as few numbers as it can. None would be no use: that review costs nothing. */
function stalling(secret: string, allowed: readonly string[]): (left: readonly string[]) => string {
  return (left) => {
    let slowest = { guess: secret, kept: 0 };
    for (const guess of allowed) {
      const kept = fitting(left, [clueTo(secret, guess)]).length;
      if (kept < left.length && kept > slowest.kept) slowest = { guess, kept };
    }
    return slowest.guess;
  };
}

function clueTo(secret: string, guess: string): Clue {
  return { guess, hint: hintFor(secret, guess) };
}
