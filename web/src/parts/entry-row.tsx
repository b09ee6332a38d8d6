import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Tiles } from './guess-row.js';
import { isOnControl, isTypingElsewhere, useKeysFor } from './keyboard.js';
import type { Entry } from './use-entry.js';

interface EntryRowProps {
  readonly entry: Entry;
  readonly label: string;
  readonly note: string;
  readonly crossedOut: string;
}

/** A real text field lies unseen over the tiles, so pasting, input methods and screen readers all work. */
export function EntryRow({ entry, label, note, crossedOut }: EntryRowProps): ReactElement {
  const field = useRef<HTMLInputElement>(null);
  // An input method starts again if the field's text is changed under it, so that is left as typed until it is done.
  const [composed, setComposed] = useState<string | null>(null);

  useEffect(() => {
    if (!isTypingElsewhere(document.activeElement)) field.current?.focus({ preventScroll: true });
  }, [label]);
  useKeysFor(field, isForGuess);

  return (
    <form
      className={entry.complaint ? 'row entry refused' : 'row entry'}
      onSubmit={(event) => {
        event.preventDefault();
        entry.submit();
      }}
    >
      <span className="field">
        <input
          ref={field}
          aria-label={label}
          aria-invalid={entry.complaint !== null}
          inputMode="none"
          autoComplete="off"
          value={composed ?? entry.digits}
          onCompositionStart={({ currentTarget }) => setComposed(currentTarget.value)}
          onCompositionEnd={() => setComposed(null)}
          onChange={({ target }) => {
            setComposed((earlier) => (earlier === null ? null : target.value));
            entry.change(target.value);
          }}
          // The caret is unseen, so it stays where the next digit shows.
          onSelect={({ currentTarget: input }) => {
            if (composed === null && input.selectionStart === input.selectionEnd)
              input.setSelectionRange(input.value.length, input.value.length);
          }}
        />
        <span aria-hidden>
          <Tiles digits={entry.digits} crossedOut={crossedOut} />
        </span>
      </span>
      <span className="hint cwp">{note}</span>
    </form>
  );
}

function isForGuess({ key, target }: KeyboardEvent): boolean {
  return /^(\p{Nd}|Backspace|Process)$/u.test(key) || (key === 'Enter' && !isOnControl(target));
}
