import fc from 'fast-check';
import { asPlusMinus, hintFor } from '../../games/domain/hint.js';
import { SECRETS } from '../../games/domain/numbers.js';
import { wait } from '../../games/domain/scenario.fixture.js';
import { seededDraw } from '../../games/domain/vault.js';
import { answer, correct, guess, miss, resign, start, truth } from './duel.fixture.js';

const anyNumber = fc.nat(SECRETS.length - 1).map((index) => SECRETS[index]);
const anyHint = fc.tuple(fc.nat(4), fc.nat(3)).map(([plus, minus]) => `+${plus} -${minus}`);

const anyRules = fc.record({
  level: fc.constantFrom('PERFECT', 'CASUAL'),
  firstToGuess: fc.constantFrom('COMPUTER', 'PLAYER'),
  allowLeadingZero: fc.boolean(),
});

/** Sets every hint that has been given to what this number would give. */
export function mend(number, { computerGuesses }) {
  const answered = computerGuesses.filter(({ hint }) => hint);
  return correct(...answered.map((each) => [each.round, asPlusMinus(hintFor(number, each.guess))]));
}

const fixed = (step) => () => step;

// A move is made from the person's number and the duel as it stands. Legal or not: a refusal must change nothing.
const anyMove = fc.oneof(
  {
    weight: 24,
    arbitrary: fc.constant((number, duel) => (duel.awaiting === 'GUESS' ? miss : truth(number, duel))),
  },
  { weight: 6, arbitrary: anyHint.map(answer).map(fixed) },
  { weight: 3, arbitrary: fc.constantFrom('5314', '0123', '1123').map(guess).map(fixed) },
  { weight: 3, arbitrary: fc.constant(mend) },
  { weight: 3, arbitrary: fc.tuple(fc.nat(4), anyHint).map((pair) => fixed(correct(pair))) },
  { weight: 2, arbitrary: fc.nat(60_000).map(wait).map(fixed) },
  { weight: 1, arbitrary: fc.constant(fixed(resign)) },
);

/** A duel that was played at random, and abandoned if it had not ended. */
export const anyDuel = fc
  .tuple(anyRules, fc.nat(), anyNumber, fc.array(anyMove, { maxLength: 40, size: 'max' }))
  .map(([rules, chance, number, moves]) => {
    const play = start({ rules }, seededDraw(`${chance}`));
    for (const move of moves) if (!play.game.state.over) play.take(move(number, play.game.state));
    return play.after(wait(play.game.state.idleSeconds * 1000));
  });
