import { useEffect, useRef, type ReactElement } from 'react';
import { readHint } from '../../../src/rules/duel/typed-hint.js';
import { asCwp, asPlusMinus, DIGITS, type Hint } from '../../../src/rules/hint.js';
import { Refusal } from '../../../src/rules/refusal.js';
import { Tiles } from '../parts/guess-row.js';
import { HintView } from '../parts/hint.js';
import { moveByArrow } from '../parts/keyboard.js';

const COUNTS = Array.from({ length: DIGITS + 1 }, (_, count) => count);
const HINTS = COUNTS.flatMap((correct) => COUNTS.map((misplaced) => ({ correct, misplaced }))).filter(
  (hint) => !(readHint(asPlusMinus(hint)) instanceof Refusal),
);

interface HintPickerProps {
  readonly guess: string;
  /** The hint that is on its way to the server, as 1C1W2P. */
  readonly chosen: string | undefined;
  readonly possible: ReadonlySet<string>;
  /** While mending, a hint that contradicts the others can be chosen, since they may be wrong too. */
  readonly allowsAny: boolean;
  readonly onPick: (hint: Hint) => void;
}

export function HintPicker({ guess, chosen, possible, allowsAny, onPick }: HintPickerProps): ReactElement {
  const group = useRef<HTMLDivElement>(null);
  // The group takes the focus, and not a button, so that the Enter that sent a guess does not give a hint as well.
  useEffect(() => group.current?.focus({ preventScroll: true }), []);

  return (
    <>
      <div className="row">
        <Tiles digits={guess} />
      </div>
      <div
        ref={group}
        className="picker"
        role="group"
        aria-label={`Your hint for ${guess}`}
        tabIndex={-1}
        onKeyDown={moveByArrow}
      >
        {HINTS.map((hint) => {
          const fits = possible.has(asCwp(hint));
          return (
            <button
              key={asCwp(hint)}
              className={asCwp(hint) === chosen ? 'key chosen' : fits ? 'key' : 'key unfit'}
              disabled={!fits && !allowsAny}
              onClick={() => onPick(hint)}
            >
              <HintView hint={hint} />
              {!fits && <span className="unseen">, which contradicts your other hints</span>}
            </button>
          );
        })}
      </div>
    </>
  );
}
