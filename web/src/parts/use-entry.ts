import { useState } from 'react';
import { narrowed } from '../../../src/event-sourcing/domain/typed-text.js';
import { DIGITS } from '../../../src/games/domain/hint.js';
import { Refusal } from '../../../src/refusal.js';
import { tab, useStored } from '../device/storage.js';

interface EntryOptions {
  /** Names the row being filled, which follows those that are on their way. The digits are kept for it alone. */
  readonly row: string;
  /** The guesses that are on their way. */
  readonly sent: readonly string[];
  readonly read: (typed: string) => string | Refusal;
  /** Null while a guess can be typed, but not yet made. */
  readonly onGuess: ((guess: string) => void) | null;
}

export interface Entry {
  readonly digits: string;
  /** Why the digits cannot be a guess; null until they are tried. */
  readonly complaint: string | null;
  readonly change: (typed: string) => void;
  readonly submit: () => void;
  readonly dismiss: () => void;
}

/** The guess that is being typed, by keyboard or keypad. */
export function useEntry({ row, sent, read, onGuess }: EntryOptions): Entry {
  const stored = tab.item('draft', { row: '', digits: '' });
  const draft = useStored(stored);
  const digits = draft.row === row ? draft.digits : '';
  const [complaint, setComplaint] = useState<{ row: string; message: string } | null>(null);

  return {
    digits,
    complaint: complaint?.row === row ? complaint.message : null,
    dismiss: () => setComplaint(null),
    change: (typed) => {
      setComplaint(null);
      stored.write({ row, digits: narrowed(typed).replace(/\D/g, '').slice(0, DIGITS) });
    },
    submit: () => {
      // With no digits, it is the second half of a double tap or of a double Enter.
      if (!onGuess || (digits === '' && sent.length > 0)) return;
      const guess = read(digits);
      if (guess instanceof Refusal) {
        setComplaint({ row, message: guess.message });
        return;
      }
      stored.forget();
      // On a slow network, someone who types it again means one attempt.
      if (!sent.includes(guess)) onGuess(guess);
    },
  };
}
