import { describe, expect, it } from '@jest/globals';
import { asPlusMinus, hintFor } from '../../games/domain/hint.js';
import { allowedNumbers, SECRETS } from '../../games/domain/numbers.js';
import { seededDraw } from '../../games/domain/vault.js';
import { accepted } from '../../refusal.js';
import { duelDecider } from './decider.js';
import { answer, correct, given, miss, start, truth } from './duel.fixture.js';
import { candidatesOf } from './state.js';
import { disguise, drawSymmetry } from './symmetry.js';

/** Starts a duel as the server does. Each call of the result plays it, from that start, for a person's number. */
function duelWith(rules, chance) {
  const { vault, decision } = start({ rules }, seededDraw(chance));
  const dealer = duelDecider.dealer(vault);
  const fold = (duel, events) =>
    accepted(events).reduce((state, each) => duelDecider.evolve(state, each, 0), duel);
  const started = fold(undefined, decision);
  // Numbers that have given the same hints are at the same point of the duel, which need be decided only once.
  const decided = new Map();
  const send = (duel, command) => {
    const next = decided.get(duel) ?? decided.set(duel, {}).get(duel);
    return (next[command.hint] ??= fold(duel, duelDecider.decide(duel, command, 0, dealer)));
  };
  return (number) => {
    let duel = started;
    while (!duel.over) duel = send(duel, duel.awaiting === 'GUESS' ? miss : truth(number, duel));
    return duel.computerGuesses.map(({ guess }) => guess);
  };
}

describe('the perfect computer', () => {
  describe.each([
    [4536, 23_283, false],
    [5040, 26_274, true],
  ])('finds all %i numbers in %i guesses, and each in at most 7,', (count, total, allowLeadingZero) => {
    it.each(['one', 'two', 'three'])('under symmetry %s', (chance) => {
      const numbers = allowedNumbers(allowLeadingZero);
      const plays = numbers.map(duelWith({ allowLeadingZero }, chance));
      expect(plays).toHaveLength(count);
      expect(plays.map((guesses) => guesses.at(-1))).toEqual(numbers);
      expect(plays.flat()).toHaveLength(total);
      expect(Math.max(...plays.map(({ length }) => length))).toBe(7);
      expect(new Set(plays.flat())).toEqual(new Set(numbers));
    });
  });

  it('plays the same number differently from duel to duel', () => {
    const plays = Array.from({ length: 20 }, (_, chance) => duelWith({}, `${chance}`)('7092').join());
    expect(new Set(plays).size).toBe(20);
  });

  it('stays on its tree if a hint is corrected before it has guessed again', () => {
    const [corrected, straight] = [
      given({}, answer('0'), correct([1, '-2']), miss),
      given({}, answer('-2'), miss),
    ];
    expect(corrected.game.state.computerGuesses).toEqual(straight.game.state.computerGuesses);
  });

  it('takes the guess with the most entropy once it is off its tree, and still finds the number', () => {
    const duel = given({}, answer('0'), miss, correct([1, '-1']));
    const entropy = (guess, candidates) => {
      const hints = candidates.map((each) => asPlusMinus(hintFor(each, guess)));
      const shares = [...new Set(hints)].map(
        (one) => hints.filter((other) => other === one).length / hints.length,
      );
      return shares.reduce((bits, share) => bits - share * Math.log2(share), 0);
    };
    while (!duel.after(truth('7092', duel.game.state)).game.state.over) {
      const candidates = candidatesOf(duel.game.state);
      const { guess } = duel.after(miss).game.state.computerGuesses.at(-1);
      const most = Math.max(...SECRETS.map((other) => entropy(other, candidates)));
      expect(entropy(guess, candidates)).toBeCloseTo(most, 9);
    }
    expect(duel.game.state.computerGuesses.length).toBeGreaterThan(3);
    expect(duel.game.state.computerGuesses.at(-1)?.guess).toBe('7092');
  });
});

describe('the casual computer', () => {
  it('opens anywhere, and then guesses only numbers that fit', () => {
    const plays = Array.from({ length: 50 }, (_, chance) =>
      duelWith({ level: 'CASUAL' }, `${chance}`)('7092'),
    );
    expect(new Set(plays.map(([opening]) => opening)).size).toBeGreaterThan(45);
    for (const guesses of plays) {
      guesses.forEach((guess, round) => {
        for (const earlier of guesses.slice(0, round))
          expect(hintFor(guess, earlier)).toEqual(hintFor('7092', earlier));
      });
    }
  });
});

describe('a symmetry', () => {
  it.each([
    [false, 9, 6],
    [true, 10, 24],
  ])(
    'with leading zeros %s, gives 1 any of %i labels, and the places any of %i orders',
    (zeros, labels, orders) => {
      const draw = seededDraw('symmetries');
      const drawn = Array.from({ length: 300 }, () => drawSymmetry(zeros, draw));
      expect(new Set(drawn.map(({ digits }) => digits[1])).size).toBe(labels);
      expect(new Set(drawn.map(({ places }) => places.join())).size).toBe(orders);
    },
  );

  it('is read as it was sealed, in every release', () => {
    expect(disguise('1204', { digits: [0, 9, 8, 7, 6, 5, 4, 3, 2, 1], places: [0, 2, 3, 1] })).toBe('9068');
  });
});
