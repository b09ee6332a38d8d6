import { useEffect, useRef, type ReactElement } from 'react';
import { Tiles } from './guess-row.js';
import { isTypingElsewhere } from './keyboard.js';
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

  useEffect(() => {
    if (!isTypingElsewhere(document.activeElement)) field.current?.focus({ preventScroll: true });
    field.current?.scrollIntoView({ block: 'nearest' });
  }, [label]);

  useEffect(() => {
    // Moving the focus during the key press is enough to make the key land in the field.
    const steer = ({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
      if (ctrlKey || metaKey || altKey || isTypingElsewhere(target)) return;
      const isOnControl = target instanceof Element && target.closest('a, button, summary') !== null;
      if (/^\p{Nd}$/u.test(key) || key === 'Backspace' || (key === 'Enter' && !isOnControl))
        field.current?.focus();
    };
    addEventListener('keydown', steer);
    return () => removeEventListener('keydown', steer);
  }, []);

  return (
    <form
      className={`row entry ${entry.complaint ? 'refused' : ''} ${entry.isSent ? 'sent' : ''}`}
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
          value={entry.digits}
          onChange={({ target }) => entry.change(target.value)}
          // The caret is unseen, so it stays where the next digit shows.
          onSelect={({ currentTarget: input }) => {
            if (input.selectionStart === input.selectionEnd)
              input.setSelectionRange(input.value.length, input.value.length);
          }}
        />
        <span aria-hidden>
          <Tiles digits={entry.digits} crossedOut={crossedOut} />
        </span>
      </span>
      <span className="hint cwp">{entry.isSent ? 'sending' : note}</span>
    </form>
  );
}
