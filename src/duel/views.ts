import { gameFields, hintView, secretView } from '../games/views.js';
import type * as Schema from '../schema.generated.js';
import type { DuelGame } from './domain/decider.js';
import { candidatesOf, guessAt, type DuelGuess } from './domain/state.js';

export function duelView(game: DuelGame, id: string = game.streamId): Schema.Duel & { __typename: 'Duel' } {
  const { rules, awaiting, commitment, opening, computerGuesses, playerGuesses, winner, ending } = game.state;
  return {
    __typename: 'Duel',
    ...gameFields(game, id),
    kind: 'DUEL',
    rules,
    awaiting,
    computerSecret: secretView(commitment, opening),
    computerGuesses: computerGuesses.map((guess) => guessView(guess, 'computer', id)),
    playerGuesses: playerGuesses.map((guess) => guessView(guess, 'player', id)),
    // Goes through every number, so it waits until it is asked for.
    get candidatesLeft() {
      return candidatesOf(game.state).length;
    },
    winner,
    ending,
  };
}

export function eventField({ state, event }: DuelGame, id: string): object {
  switch (event.type) {
    case 'DuelStarted':
      return { playerNames: state.playerNames };
    case 'ComputerGuessed':
    case 'PlayerAnswered':
      return { duelGuess: guessView(guessAt(state.computerGuesses, event.data.round), 'computer', id) };
    case 'PlayerGuessed':
      return { duelGuess: guessView(event.data, 'player', id) };
    case 'HintsCorrected':
      return { computerGuesses: state.computerGuesses.map((guess) => guessView(guess, 'computer', id)) };
    case 'DuelEnded':
      return { winner: event.data.winner };
  }
}

function guessView(
  { round, guess, hint }: DuelGuess,
  side: 'computer' | 'player',
  id: string,
): Schema.DuelGuess {
  return { id: `${id}:${side}:${round}`, round, guess, hint: hint && hintView(hint) };
}
