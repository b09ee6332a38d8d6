import type { ReactElement } from 'react';
import { Link } from 'wouter';
import type { ContestFragment } from '../api/operations.generated.js';
import type { Moves } from '../api/use-moves.js';
import { entries, useRole } from '../api/use-tournament.js';
import { ContestScreen } from '../contest/contest-screen.js';
import { useHasKeyEnded } from '../device/player.js';
import { useStored } from '../device/storage.js';
import { LostEntry } from './lost-entry.js';

interface RoundScreenProps {
  readonly tournamentId: string;
  readonly contest: ContestFragment;
  readonly moves: Moves;
}

/** A round's board, under a notice once its player has lost the entry. */
export function RoundScreen({ tournamentId, contest, moves }: RoundScreenProps): ReactElement {
  const role = useRole(tournamentId, Number(moves.dropped !== null));
  const [entrant, hasKeyEnded] = [useStored(entries)[tournamentId], useHasKeyEnded()];
  const isOut = entrant && !hasKeyEnded && role !== undefined && !role?.entrant;
  return (
    <>
      {isOut && (
        <div className="key-warning">
          <LostEntry id={tournamentId} entrant={entrant} />
          <Link className="button" href={`/tournaments/${tournamentId}`}>
            See the standings
          </Link>
        </div>
      )}
      <ContestScreen contest={contest} moves={moves} onJoined={() => undefined} />
    </>
  );
}
