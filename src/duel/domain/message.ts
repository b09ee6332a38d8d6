import { asPlusMinus, isSolved } from '../../games/domain/hint.js';
import { counted } from '../../games/domain/words.js';
import type { DuelEvent } from './events.js';
import { candidatesOf, cluesOf, guessAt, latestGuess, type Duel } from './state.js';

/** What the person is told about a command: each of its events, and then what to do next. */
export function messageFor(duel: Duel, events: readonly DuelEvent[]): string {
  return [...events.flatMap((event) => tell(duel, event)), ...prompt(duel)].join(' ');
}

function tell(duel: Duel, { type, data }: DuelEvent): string[] {
  switch (type) {
    case 'DuelStarted':
    case 'ComputerGuessed':
      return [];
    case 'PlayerGuessed':
      return isSolved(data.hint) ? [] : [`${data.guess} gets ${asPlusMinus(data.hint)}.`];
    case 'PlayerAnswered': {
      const { guess } = guessAt(duel.computerGuesses, data.round);
      return duel.over ? [] : [`You gave ${guess} the hint ${asPlusMinus(data.hint)}.`, numbersLeft(duel)];
    }
    case 'HintsCorrected': {
      const told = data.corrections.map(({ round, hint }) => `Round ${round} now has ${asPlusMinus(hint)}.`);
      return duel.over ? told : [...told, numbersLeft(duel)];
    }
    case 'DuelEnded': {
      if (data.winner === 'PLAYER') {
        const guesses = counted(duel.playerGuesses.length, 'guess', 'guesses');
        return [`Congratulations, ${duel.playerName}! You found ${data.secret} in ${guesses}, and win.`];
      }
      const found = cluesOf(duel).find(({ hint }) => isSolved(hint));
      const how = found ? `it found your number in round ${found.round}` : 'you gave up';
      return [`The computer wins: ${how}. Its own number was ${data.secret}.`];
    }
  }
}

export function numbersLeft(duel: Duel): string {
  return `${counted(candidatesOf(duel).length, 'number still fits', 'numbers still fit')}.`;
}

function prompt(duel: Duel): string[] {
  if (duel.awaiting === null) return [];
  if (duel.awaiting === 'GUESS') return ['What is your guess?'];
  return [`The computer guesses ${latestGuess(duel).guess}. What is your hint?`];
}
