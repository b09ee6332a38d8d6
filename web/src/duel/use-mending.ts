import { useEffect, useState } from 'react';
import { asCwp, asPlusMinus, type Hint } from '../../../src/games/domain/hint.js';
import type { DuelFragment, DuelGuessFragment } from '../api/operations.generated.js';
import type { Moves } from '../api/use-moves.js';
import type { PendingDuel } from './pending.js';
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
export function useMending(
  duel: DuelFragment,
  { computerGuesses: standing, next }: PendingDuel,
  moves: Moves,
  token: string,
): Mending {
  const [opened, setOpened] = useState<number | null>(null);
  const [drafts, setDrafts] = useState<Partial<Record<number, Hint>>>({});
  const round = next === null ? null : opened;
  const guesses = standing.map((guess) => ({ ...guess, hint: drafts[guess.round] ?? guess.hint }));
  const cancel = (): void => {
    setOpened(null);
    setDrafts({});
  };

  useEffect(() => {
    if (round === null) return undefined;
    // In a dialog, or while an input method composes, Escape has a meaning of its own.
    const leave = ({ key, isComposing }: KeyboardEvent): void => {
      if (key === 'Escape' && !isComposing && !document.querySelector('dialog[open]')) cancel();
    };
    addEventListener('keydown', leave);
    return () => removeEventListener('keydown', leave);
  }, [round]);

  const choose = (guess: DuelGuessFragment, hint: Hint): void => {
    const chosen = { ...drafts, [guess.round]: hint };
    if (!possibleHints(duel, guesses, guess).has(asCwp(hint))) {
      setDrafts(chosen);
      return;
    }
    const corrections = standing.flatMap((stored) => {
      const draft = chosen[stored.round];
      return draft && stored.hint && asCwp(draft) !== asCwp(stored.hint)
        ? [{ round: stored.round, hint: asPlusMinus(draft) }]
        : [];
    });
    if (corrections.length > 0)
      moves.send('correctDuelHints', JSON.stringify(corrections), { token, corrections });
    cancel();
  };

  return { round, guesses, isAtOdds: Object.keys(drafts).length > 0, open: setOpened, choose, cancel };
}
