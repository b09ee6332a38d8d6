import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { isSeated, keysOf } from '../device/keys.js';
import { visits } from '../device/receipts.js';
import { useStored } from '../device/storage.js';
import { Names } from '../parts/names.js';

const MOST_SHOWN = 3;

/** The way back to games that this device has a seat in. No list on the server has the unlisted ones. */
export function Unfinished(): ReactElement | null {
  const open = useStored(visits).filter(({ gameId, over }) => !over && isSeated(keysOf(gameId).read()));
  if (open.length === 0) return null;
  return (
    <nav className="unfinished" aria-label="Your unfinished games">
      <span className="muted">Go back to</span>
      {open.slice(0, MOST_SHOWN).map(({ gameId, type, playerNames }) => (
        <Link key={gameId} href={`/games/${gameId}`}>
          <b>{type}</b> · <Names names={playerNames} />
        </Link>
      ))}
    </nav>
  );
}
