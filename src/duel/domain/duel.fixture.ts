import { asPlusMinus, hintFor } from '../../games/domain/hint.js';
import { Scenario } from '../../games/domain/scenario.fixture.js';
import type { Draw } from '../../games/domain/vault.js';
import { duelDecider, type DuelGame } from './decider.js';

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
  const options = { name: 'Ada', listed: true, computerSecret: '5314', ...input };
  return new Scenario<DuelGame>(duelDecider, 'StartDuel', options, draw);
}

export const given = (input, ...steps) => start(input).after(...steps);

export const CASUAL = { rules: { level: 'CASUAL' } };

/** The true answer to the computer's latest guess. */
export function truth(number, { computerGuesses }) {
  return answer(asPlusMinus(hintFor(number, computerGuesses.at(-1).guess)));
}
