import { useState } from 'react';
import { DIGITS } from '../../../src/rules/hint.js';
import { narrowed } from '../../../src/rules/numbers.js';
import { Refusal } from '../../../src/rules/refusal.js';
import { tab, useStored } from '../device/storage.js';

interface EntryOptions {
  /** Names the row being filled. The digits are kept until it changes, which is when the guess has been stored. */
  readonly row: string;
  readonly isSent: boolean;
  readonly read: (typed: string) => string | Refusal;
  readonly onGuess: (guess: string) => void;
}

export interface Entry {
  readonly digits: string;
  readonly isSent: boolean;
  /** Why the digits cannot be a guess; null until they are tried. */
  readonly complaint: string | null;
  readonly change: (typed: string) => void;
  readonly submit: () => void;
}

/** The guess that is being typed, by keyboard or keypad. */
export function useEntry({ row, isSent, read, onGuess }: EntryOptions): Entry {
  const stored = tab.item('draft', { row: '', digits: '' });
  const draft = useStored(stored);
  const digits = draft.row === row ? draft.digits : '';
  const [complaint, setComplaint] = useState<{ row: string; message: string } | null>(null);

  return {
    digits,
    isSent,
    complaint: complaint?.row === row ? complaint.message : null,
    change: (typed) => {
      if (isSent) return;
      setComplaint(null);
      stored.write({ row, digits: narrowed(typed).replace(/\D/g, '').slice(0, DIGITS) });
    },
    submit: () => {
      if (isSent) return;
      const guess = read(digits);
      if (guess instanceof Refusal) setComplaint({ row, message: guess.message });
      else onGuess(guess);
    },
  };
}
