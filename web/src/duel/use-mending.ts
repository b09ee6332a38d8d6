import { useState } from 'react';
import { readHint } from '../../../src/rules/duel/typed-hint.js';
import { asCwp, type Hint } from '../../../src/rules/hint.js';
import { accepted } from '../../../src/rules/refusal.js';
import type { Moves } from '../api/moves.js';
import type { DuelFragment, DuelGuessFragment } from '../api/operations.generated.js';
import { possibleHints } from './possible.js';

export interface Mending {
  /** The round whose hint is being chosen; null when none is. */
  readonly round: number | null;
  /** The computer's guesses, with the hints that are chosen but not yet sent. */
  readonly guesses: readonly DuelGuessFragment[];
  /** Whether a hint has been chosen that the others contradict. */
  readonly isAtOdds: boolean;
  readonly open: (round: number) => void;
  readonly choose: (guess: DuelGuessFragment, hint: Hint) => void;
  readonly cancel: () => void;
}

/** Gathers new hints until they all agree, and then sends them together: with two slips, neither may agree alone. */
export function useMending(duel: DuelFragment, moves: Moves, token: string): Mending {
  const [round, setRound] = useState<number | null>(null);
  const [drafts, setDrafts] = useState<Partial<Record<number, Hint>>>({});
  const sent = moves.pending('correctDuelHints').flatMap(({ corrections }) => corrections);
  const standing = duel.computerGuesses.map((guess) => {
    const typed = sent.findLast((each) => each.round === guess.round)?.hint;
    return typed === undefined ? guess : { ...guess, hint: accepted(readHint(typed)) };
  });
  const guesses = standing.map((guess) => ({ ...guess, hint: drafts[guess.round] ?? guess.hint }));
  const cancel = (): void => {
    setRound(null);
    setDrafts({});
  };

  const choose = (guess: DuelGuessFragment, hint: Hint): void => {
    const chosen = { ...drafts, [guess.round]: hint };
    if (!possibleHints(duel, guesses, guess).has(asCwp(hint))) {
      setDrafts(chosen);
      return;
    }
    const corrections = standing.flatMap((stored) => {
      const draft = chosen[stored.round];
      return draft && stored.hint && asCwp(draft) !== asCwp(stored.hint)
        ? [{ round: stored.round, hint: asCwp(draft) }]
        : [];
    });
    if (corrections.length > 0)
      moves.send('correctDuelHints', JSON.stringify(corrections), { token, corrections });
    cancel();
  };

  return { round, guesses, isAtOdds: Object.keys(drafts).length > 0, open: setRound, choose, cancel };
}
