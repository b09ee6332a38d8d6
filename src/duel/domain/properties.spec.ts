import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { asPlusMinus, hintFor, isSolved } from '../../games/domain/hint.js';
import { allowedNumbers } from '../../games/domain/numbers.js';
import { describeLogs } from '../../games/domain/scenario.fixture.js';
import { commitmentTo } from '../../games/domain/vault.js';
import { answer, given, miss } from './duel.fixture.js';
import { anyDuel } from './plays.fixture.js';
import { candidatesOf, cluesOf } from './state.js';

const SAMPLE = { seed: 7, numRuns: 120 };
const always = (check) => fc.assert(fc.property(anyDuel, check), SAMPLE);

describeLogs(anyDuel, SAMPLE, 'DuelEnded');

describe('in any duel', () => {
  it('every way to end does come up, and so do corrections', () => {
    const duels = fc.sample(anyDuel, SAMPLE).map(({ game }) => game.state);
    expect(new Set(duels.map(({ winner, ending }) => `${winner} ${ending}`))).toEqual(
      new Set(['PLAYER FOUND', 'COMPUTER FOUND', 'COMPUTER RESIGNED', 'COMPUTER ABANDONED']),
    );
    expect(duels.filter(({ corrected }) => corrected > 0).length).toBeGreaterThan(20);
  });

  it('the moves go round in order', () => {
    always(({ history, game }) => {
      const moves = history.map(({ event }) => event.type).filter((type) => /Guessed|Answered/.test(type));
      const round = ['ComputerGuessed', 'PlayerAnswered', 'PlayerGuessed'];
      const first = game.state.rules.firstToGuess === 'COMPUTER' ? 0 : 2;
      expect(moves).toEqual(moves.map((_, index) => round[(first + index) % 3]));
    });
  });

  it('some allowed number always fits the hints, and the computer guesses only allowed numbers', () => {
    always(({ history, game: { state } }) => {
      for (const each of history) expect(candidatesOf(each.state).length).toBeGreaterThan(0);
      for (const { guess } of state.computerGuesses) {
        expect(allowedNumbers(state.rules.allowLeadingZero)).toContain(guess);
      }
    });
  });

  it('the computer’s number matches its commitment and every hint that it gave', () => {
    always(({ game: { state } }) => {
      expect(commitmentTo(state.opening)).toBe(state.commitment);
      for (const { guess, hint } of state.playerGuesses)
        expect(hint).toEqual(hintFor(state.opening.secret, guess));
    });
  });

  it('a side has found the other’s number exactly if it has a +4', () => {
    always(({ game: { state } }) => {
      const found = { PLAYER: state.playerGuesses, COMPUTER: cluesOf(state) };
      const finders = Object.keys(found).filter((side) => found[side].some(({ hint }) => isSolved(hint)));
      expect(finders).toEqual(state.ending === 'FOUND' ? [state.winner] : []);
    });
  });

  it('the salt is not public before the end, and the symmetry never is', () => {
    always(({ history, game }) => {
      const shown = history.map(({ event, state }) => JSON.stringify([event, state]));
      expect(shown.findIndex((text) => text.includes(game.state.opening.salt))).toBe(history.length - 1);
      expect(shown.join()).not.toMatch(/digits|places/);
    });
  });
});

it('refuses exactly the hints that nothing fits, naming exactly the rounds that could be at fault', () => {
  const anyHint = fc.constantFrom('+0 -0', '+0 -1', '+0 -2', '+0 -3', '+1 -0', '+1 -1', '+2 -0', '+2 -2');
  let refused = 0;
  const property = fc.property(
    fc.boolean(),
    fc.array(anyHint, { minLength: 5, maxLength: 5 }),
    (zeros, hints) => {
      const duel = given({ rules: { allowLeadingZero: zeros } });
      for (const [index, hint] of hints.entries()) {
        const rounds = duel.game.state.computerGuesses;
        const agree = (among, numbers) =>
          numbers.some((number) =>
            among.every(({ round, guess }) => asPlusMinus(hintFor(number, guess)) === hints[round - 1]),
          );
        const result = duel.take(answer(hint));
        if (!agree(rounds, allowedNumbers(zeros))) {
          const suspects = rounds.filter((_, without) =>
            agree(rounds.toSpliced(without, 1), allowedNumbers(zeros)),
          );
          expect(result.details).toEqual({ suspectRounds: suspects.map(({ round }) => round) });
          expect(result.message.includes('leading zero')).toBe(agree(rounds, allowedNumbers(true)));
          refused++;
          return;
        }
        expect(result).toMatchObject([{ data: { round: index + 1 } }]);
        duel.after(miss);
      }
    },
  );
  fc.assert(property, { seed: 8, numRuns: 40 });
  expect(refused).toBeGreaterThan(20);
});
