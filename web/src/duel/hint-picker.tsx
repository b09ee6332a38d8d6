import { useEffect, useRef, useState, type ReactElement } from 'react';
import { readHint } from '../../../src/duel/domain/typed-hint.js';
import { asCwp, asPlusMinus, DIGITS, isSolved, type Hint } from '../../../src/games/domain/hint.js';
import { Refusal } from '../../../src/refusal.js';
import type { DuelGuessFragment } from '../api/operations.generated.js';
import { ConfirmDialog } from '../parts/dialog.js';
import { Tiles } from '../parts/guess-row.js';
import { HintView } from '../parts/hint.js';
import { isArrow, isOnControl, isTypingElsewhere, moveByArrow, useKeysFor } from '../parts/keyboard.js';
import { ErrorMessage } from '../parts/error-message.js';
import { Verbatim } from '../parts/verbatim.js';

// About as long as it takes to see that the keys have changed.
const REACTION_MS = 700;
const COUNTS = Array.from({ length: DIGITS + 1 }, (_, count) => count);
const HINTS = COUNTS.flatMap((correct) => COUNTS.map((misplaced) => ({ correct, misplaced }))).filter(
  (hint) => !(readHint(asPlusMinus(hint)) instanceof Refusal),
);

interface HintPickerProps {
  /** It has a hint only while that is being mended. */
  readonly asked: DuelGuessFragment;
  readonly possible: ReadonlySet<string>;
  readonly onPick: (hint: Hint) => void;
  /** Whether it takes the place of a keypad that is in use. Then a tap in its first moment was meant for a digit. */
  readonly interrupts: boolean;
  /** Takes typed text that is really the rest of the person's next guess, and says whether it was. */
  readonly keepForGuess: (typed: string) => boolean;
}

/** Takes the hint for one of the computer's guesses, by a tap or typed in any of the forms that the rules read. */
export function HintPicker({
  asked: { guess, hint: given },
  possible,
  onPick,
  interrupts,
  keepForGuess,
}: HintPickerProps): ReactElement {
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  const [complaint, setComplaint] = useState<string | null>(null);
  const [toConfirm, setToConfirm] = useState<Hint | null>(null);
  const [takesTapsFrom] = useState(() => (interrupts ? Date.now() + REACTION_MS : 0));
  // The field takes the focus, and not a button, so that the Enter that sent a guess does not give a hint as well.
  useEffect(() => {
    if (!isTypingElsewhere(document.activeElement)) field.current?.focus({ preventScroll: true });
  }, []);
  useKeysFor(field, isForHint);

  // While mending, a hint that contradicts the others can be chosen, since they may be wrong too.
  const isAllowed = (hint: Hint): boolean => given !== null || possible.has(asCwp(hint));
  const pick = (hint: Hint): void => {
    setTyped('');
    setComplaint(null);
    if (isSolved(hint)) setToConfirm(hint);
    else onPick(hint);
  };
  const submit = (): void => {
    if (keepForGuess(typed)) {
      setTyped('');
      setComplaint('Your next guess is kept. First give the computer its hint.');
      return;
    }
    const hint = readHint(typed);
    if (hint instanceof Refusal) setComplaint(hint.message);
    else if (isAllowed(hint)) pick(hint);
    else setComplaint('No number fits that and your earlier hints. Count again, or mend one of those.');
    field.current?.select();
  };

  return (
    <>
      <ErrorMessage message={complaint} />
      <div
        className="hinting"
        onKeyDown={(event) => (typed === '' || event.target !== field.current) && moveByArrow(event)}
      >
        <form
          className="row"
          onSubmit={(event) => {
            event.preventDefault();
            if (typed.trim() !== '') submit();
          }}
        >
          <Tiles digits={guess} />
          <input
            ref={field}
            aria-label={`Type your hint for ${guess}`}
            aria-invalid={complaint !== null}
            placeholder="or type it"
            inputMode="none"
            autoComplete="off"
            value={typed}
            onChange={({ target }) => {
              setTyped(target.value);
              setComplaint(null);
            }}
          />
        </form>
        <div className="picker" role="group" aria-label={`Your hint for ${guess}`}>
          {HINTS.map((hint) => {
            const fits = possible.has(asCwp(hint));
            return (
              <button
                key={asCwp(hint)}
                className={fits ? 'key' : 'key unfit'}
                aria-pressed={given ? asCwp(given) === asCwp(hint) : undefined}
                disabled={!isAllowed(hint)}
                onClick={() => Date.now() >= takesTapsFrom && pick(hint)}
              >
                <HintView hint={hint} notation="plusMinus" />
                {!fits && <span className="unseen">, which contradicts your other hints</span>}
              </button>
            );
          })}
        </div>
      </div>
      {toConfirm && (
        <ConfirmDialog
          question={
            <>
              Is <Verbatim text={guess} /> your number?
            </>
          }
          consequence="Then the computer wins. This hint cannot be mended."
          label="Yes, that is my number"
          onConfirm={() => onPick(toConfirm)}
          onClose={() => setToConfirm(null)}
        />
      )}
    </>
  );
}

function isForHint(event: KeyboardEvent): boolean {
  return /^(\S|Backspace|Process)$/u.test(event.key) || (isArrow(event) && !isOnControl(event.target));
}
