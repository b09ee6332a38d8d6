import { readHint } from '../../../src/duel/domain/typed-hint.js';
import { isSolved } from '../../../src/games/domain/hint.js';
import { accepted } from '../../../src/refusal.js';
import type { DuelFragment, DuelGuessFragment } from '../api/operations.generated.js';
import type { Moves } from '../api/use-moves.js';

/** A duel as its player has left it, with the moves that are still on their way. */
export interface PendingDuel {
  readonly computerGuesses: readonly DuelGuessFragment[];
  /** The rounds whose hints are on their way. */
  readonly sentRounds: readonly number[];
  readonly sentGuess: string | undefined;
  /** The round of the person's guess after that. */
  readonly nextGuess: number;
  /** Who moves next: the person with a hint or a guess, the computer, or nobody, as the duel is over or about to be. */
  readonly next: 'HINT' | 'GUESS' | 'COMPUTER' | null;
}

export function pendingDuel(duel: DuelFragment, { pending }: Moves): PendingDuel {
  const hints = [
    ...pending('answerDuelGuess').map(({ slot, input }) => ({ round: Number(slot), hint: input.hint })),
    ...pending('correctDuelHints').flatMap(({ input }) => input.corrections),
  ].map(({ round, hint }) => ({ round, hint: accepted(readHint(hint)) }));
  const computerGuesses = duel.computerGuesses.map((guess) => ({
    ...guess,
    hint: hints.findLast(({ round }) => round === guess.round)?.hint ?? guess.hint,
  }));
  const sentGuess = pending('submitDuelGuess').find(({ slot }) => Number(slot) > duel.playerGuesses.length)
    ?.input.guess;

  const next = (): PendingDuel['next'] => {
    if (duel.awaiting === null || pending('resignDuel').length > 0) return null;
    if (computerGuesses.some(({ hint }) => hint && isSolved(hint))) return null;
    if (computerGuesses.some(({ hint }) => !hint)) return 'HINT';
    // For a moment, the player's guess can be here without the event that follows it.
    const lead = duel.rules.firstToGuess === 'COMPUTER' ? 0 : 1;
    return sentGuess || duel.playerGuesses.length >= computerGuesses.length + lead ? 'COMPUTER' : 'GUESS';
  };
  return {
    computerGuesses,
    sentRounds: hints.map(({ round }) => round),
    sentGuess,
    nextGuess: duel.playerGuesses.length + (sentGuess ? 2 : 1),
    next: next(),
  };
}
