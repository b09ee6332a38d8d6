import type { ReactElement } from 'react';
import { Link } from 'wouter';
import type { Moves } from '../api/use-moves.js';
import { entries, useRole } from '../api/use-tournament.js';
import { useHasKeyEnded } from '../device/player.js';
import { useStored } from '../device/storage.js';
import { LostEntry } from './lost-entry.js';

interface LostEntryNoticeProps {
  readonly tournamentId: string;
  readonly moves: Moves;
}

/** Stands above a round's board once its player has lost the entry. */
export function LostEntryNotice({ tournamentId, moves }: LostEntryNoticeProps): ReactElement | null {
  const role = useRole(tournamentId, Number(moves.dropped !== null));
  const [entrant, hasKeyEnded] = [useStored(entries)[tournamentId], useHasKeyEnded()];
  const isOut = entrant && !hasKeyEnded && role !== undefined && !role?.entrant;
  return isOut ? (
    <div className="key-warning">
      <LostEntry id={tournamentId} entrant={entrant} />
      <Link className="button" href={`/tournaments/${tournamentId}`}>
        See the standings
      </Link>
    </div>
  ) : null;
}
