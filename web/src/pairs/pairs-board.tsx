import { useEffect, useRef, useState, type ReactElement } from 'react';
import { cellAt, CELLS, SIDE, valueAt, type Place } from '../../../src/pairs/domain/board.js';
import type { PairsFragment } from '../api/operations.generated.js';
import { Icon } from '../parts/icon.js';
import { isArrow, isOnControl, moveByArrow, useKeysFor } from '../parts/keyboard.js';

const PLACES = Array.from({ length: CELLS }, (_, index) => ({
  row: Math.floor(index / SIDE),
  column: index % SIDE,
}));

interface PairsBoardProps {
  readonly pairs: PairsFragment;
  /** Without it, the cards are only to look at. */
  readonly play?: {
    readonly reveal: (place: Place) => void;
    /** The card that is being turned. */
    readonly sent: Place | undefined;
  };
}

export function PairsBoard({ pairs: { revealed, outcome, secret }, play }: PairsBoardProps): ReactElement {
  // One stop for Tab, and arrows within.
  const [current, setCurrent] = useState(Math.floor(CELLS / 2));
  const currentCard = useRef<HTMLButtonElement>(null);
  const isPlayed = play !== undefined;
  useEffect(() => currentCard.current?.focus({ preventScroll: true }), [isPlayed]);
  useKeysFor(currentCard, (event) => isPlayed && isArrow(event) && !isOnControl(event.target));
  const matched = outcome === 'WON' ? revealed.at(-1)?.value : undefined;

  return (
    <div className="cards" role="group" aria-label="Board" onKeyDown={play && moveByArrow}>
      {PLACES.map((place, index) => {
        const turned = cellAt(revealed, place)?.value;
        const value = turned ?? (secret.value === null ? undefined : valueAt(secret.value, place));
        const look =
          value === undefined
            ? 'hidden'
            : turned === undefined
              ? 'unturned'
              : turned === matched
                ? 'matched'
                : 'turned';
        const label = `Row ${place.row}, column ${place.column}: ${value === undefined ? look : `${value}, ${look}`}`;
        const face = (
          <>
            <span translate="no">{value}</span>
            {look === 'matched' && <Icon name="check" />}
          </>
        );
        return play ? (
          <button
            key={index}
            className={`playing-card ${look} ${play.sent?.row === place.row && play.sent.column === place.column ? 'sent' : ''}`}
            aria-label={label}
            aria-disabled={value !== undefined || play.sent !== undefined}
            tabIndex={index === current ? 0 : -1}
            ref={index === current ? currentCard : null}
            onFocus={() => setCurrent(index)}
            onClick={() => value === undefined && play.reveal(place)}
          >
            {face}
          </button>
        ) : (
          <span key={index} className={`playing-card ${look}`} role="img" aria-label={label}>
            {face}
          </span>
        );
      })}
    </div>
  );
}
