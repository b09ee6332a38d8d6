import type { ReactElement } from 'react';
import { Icon } from './icon.js';
import { keepFocus, moveByArrow } from './keyboard.js';
import type { Entry } from './use-entry.js';
import type { ScratchPad } from './use-scratch-pad.js';

const DIGITS = Array.from('1234567890');

/** The scratch pad, and under it the keys. */
export function Keypad({ entry, pad }: { readonly entry: Entry; readonly pad: ScratchPad }): ReactElement {
  const key = (digit: string): ReactElement => (
    <button
      key={digit}
      translate="no"
      className={pad.crossedOut.includes(digit) ? 'key crossed' : 'key'}
      onClick={() => entry.change(entry.digits + digit)}
    >
      {digit}
    </button>
  );
  return (
    <>
      <div
        className="scratch-pad"
        role="group"
        aria-label="Scratch pad"
        onMouseDown={keepFocus}
        onKeyDown={moveByArrow}
      >
        <span aria-hidden>Cross out</span>
        {DIGITS.map((digit) => (
          <button
            key={digit}
            translate="no"
            aria-label={`Cross out ${digit}`}
            aria-pressed={pad.crossedOut.includes(digit)}
            className={pad.crossedOut.includes(digit) ? 'crossed' : ''}
            onClick={() => pad.toggle(digit)}
          >
            {digit}
          </button>
        ))}
      </div>
      <div
        className="keypad"
        role="group"
        aria-label="Keypad"
        onMouseDown={keepFocus}
        onKeyDown={moveByArrow}
      >
        {DIGITS.slice(0, 5).map(key)}
        <button className="key" aria-label="Delete" onClick={() => entry.change(entry.digits.slice(0, -1))}>
          <Icon name="erase" />
        </button>
        {DIGITS.slice(5).map(key)}
        <button className="key go" onClick={entry.submit}>
          Guess
        </button>
      </div>
    </>
  );
}
