import type { ReactElement, ReactNode } from 'react';
import { DIGITS, isSolved, type Hint } from '../../../src/games/domain/hint.js';
import { HintView, type Notation } from './hint.js';

interface TilesProps {
  readonly digits: string;
  readonly crossedOut?: string;
}

/** Four tiles, blank where there is no digit yet. */
export function Tiles({ digits, crossedOut = '' }: TilesProps): ReactElement {
  const named = digits ? { role: 'img', 'aria-label': Array.from(digits).join(' ') } : {};
  return (
    <span className="tiles" translate="no" {...named}>
      {Array.from({ length: DIGITS }, (_, place) => {
        const digit = digits.charAt(place);
        const look = digit === '' ? 'blank' : crossedOut.includes(digit) ? 'crossed' : '';
        return (
          <span key={place} className={`tile ${look}`}>
            {digit}
          </span>
        );
      })}
    </span>
  );
}

interface GuessRowProps {
  readonly guess: string;
  readonly hint: Hint | null;
  readonly notation?: Notation;
  readonly crossedOut?: string;
  /** Takes the hint's place. */
  readonly children?: ReactNode;
}

export function GuessRow({ guess, hint, notation, crossedOut, children }: GuessRowProps): ReactElement {
  const solved = hint !== null && isSolved(hint);
  return (
    <li className={solved ? 'row solved' : 'row'}>
      <Tiles digits={guess} crossedOut={solved ? '' : crossedOut} />
      {children ??
        (hint ? <HintView hint={hint} notation={notation} /> : <span className="hint cwp">missed</span>)}
    </li>
  );
}

/** Guesses that the server has yet to answer. */
export function SentRows({ guesses }: { readonly guesses: readonly string[] }): ReactElement {
  return (
    <div className="rows">
      {guesses.map((guess) => (
        <div key={guess} className="row sent">
          <Tiles digits={guess} />
          <span className="hint">
            <span className="cwp">sending</span>
          </span>
        </div>
      ))}
    </div>
  );
}

export function BlankRows({ count }: { readonly count: number }): ReactElement {
  return (
    <div className="rows blanks" aria-hidden>
      {Array.from({ length: count }, (_, index) => (
        <div key={index} className="row">
          <Tiles digits="" />
          <span className="hint">
            <span className="pegs holes" />
          </span>
        </div>
      ))}
    </div>
  );
}
