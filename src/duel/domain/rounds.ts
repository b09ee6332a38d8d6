import type { Decision } from '../../event-sourcing/domain/decider.js';
import { isSolved } from '../../games/domain/hint.js';
import { readNumber } from '../../games/domain/numbers.js';
import { Refusal, refuse } from '../../refusal.js';
import { refuseContradiction } from './contradiction.js';
import type { DuelDealer } from './dealer.js';
import type { DuelEnding, DuelEvent, DuelSide } from './events.js';
import { latestGuess, withAnswers, type Duel } from './state.js';
import { readHint } from './typed-hint.js';

export function answerGuess(duel: Duel, typed: string, dealer: DuelDealer): Decision<DuelEvent> {
  if (duel.awaiting !== 'ANSWER') {
    return refuse(
      'NOT_YOUR_TURN',
      "There is no guess to answer. It is your turn to guess the computer's number.",
    );
  }
  const hint = readHint(typed);
  if (hint instanceof Refusal) return hint;
  const answer = { round: latestGuess(duel).round, hint };
  const contradiction = refuseContradiction(withAnswers(duel, [answer]));
  if (contradiction) return contradiction;

  const answered: DuelEvent = { type: 'PlayerAnswered', data: answer };
  return isSolved(hint) ? [answered, end('COMPUTER', 'FOUND', dealer)] : [answered];
}

export function submitGuess(duel: Duel, typed: string, dealer: DuelDealer): Decision<DuelEvent> {
  if (duel.awaiting !== 'GUESS') {
    const { guess } = latestGuess(duel);
    return refuse('NOT_YOUR_TURN', `The computer has guessed ${guess}. Give it your hint, and then guess.`);
  }
  const guess = readNumber(typed, duel.rules.allowLeadingZero);
  if (guess instanceof Refusal) return guess;

  const hint = dealer.hint(guess);
  return [
    { type: 'PlayerGuessed', data: { round: duel.playerGuesses.length + 1, guess, hint } },
    isSolved(hint) ? end('PLAYER', 'FOUND', dealer) : computerGuesses(duel, dealer),
  ];
}

export function computerGuesses(duel: Duel, dealer: DuelDealer): DuelEvent {
  return {
    type: 'ComputerGuessed',
    data: { round: duel.computerGuesses.length + 1, guess: dealer.guess(duel) },
  };
}

/** Ends the duel, and publishes the computer's number. */
export function end(winner: DuelSide, ending: DuelEnding, dealer: DuelDealer): DuelEvent {
  const { secret, salt } = dealer.open();
  return { type: 'DuelEnded', data: { winner, ending, secret, salt } };
}
