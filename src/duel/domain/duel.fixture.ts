import { asPlusMinus, hintFor } from '../../games/domain/hint.js';
import { IDLE_SECONDS, newVault, Scenario } from '../../games/domain/scenario.fixture.js';
import type { Draw } from '../../games/domain/vault.js';
import type { DuelGame } from './decider.js';
import { startDuel } from './start.js';

export const answer = (hint) => ({ type: 'AnswerDuelGuess', hint });
export const guess = (typed) => ({ type: 'SubmitDuelGuess', guess: typed });
export const resign = { type: 'ResignDuel' };
/** Takes pairs of a round and its hint. */
export const correct = (...pairs) => ({
  type: 'CorrectDuelHints',
  corrections: pairs.map(([round, hint]) => ({ round, hint })),
});

/** A guess that is not the computer's 5314. */
export const miss = guess('1234');

/**
 * Starts a duel in which the computer keeps 5314. Unless a draw is given, chance takes the first choice, so the
 * casual computer guesses the lowest number that fits, and the perfect one does not disguise its tree.
 */
export function start(input, draw: Draw = () => 0) {
  const vault = newVault('DUEL', draw);
  return {
    vault,
    decision: startDuel({ name: 'Ada', listed: true, computerSecret: '5314', ...input }, IDLE_SECONDS, vault),
  };
}

export function given(input, ...steps) {
  const { vault, decision } = start(input);
  return new Scenario<DuelGame>(vault, decision).after(...steps);
}

export const CASUAL = { rules: { level: 'CASUAL' } };

/** The true answer to the computer's latest guess. */
export function truth(number, { computerGuesses }) {
  return answer(asPlusMinus(hintFor(number, computerGuesses.at(-1).guess)));
}
