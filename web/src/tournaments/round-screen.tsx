import type { ReactElement } from 'react';
import { Link } from 'wouter';
import type { ContestFragment } from '../api/operations.generated.js';
import type { Moves } from '../api/use-moves.js';
import { useRole } from '../api/use-tournament.js';
import { ContestScreen } from '../contest/contest-screen.js';
import { isSeated, credentialsOf } from '../device/credentials.js';
import { useStored } from '../device/storage.js';
import { NO_LONGER_IN } from './progress.js';

interface RoundScreenProps {
  readonly tournamentId: string;
  readonly contest: ContestFragment;
  readonly moves: Moves;
}

/** A round's board, which gives way to a notice once its player has lost the entry. */
export function RoundScreen({ tournamentId, contest, moves }: RoundScreenProps): ReactElement {
  const role = useRole(tournamentId, Number(moves.dropped !== null));
  const isPlaying = isSeated(useStored(credentialsOf(contest.gameId))) && contest.status === 'IN_PROGRESS';
  if (!isPlaying || role === undefined || role?.entrant)
    return <ContestScreen contest={contest} moves={moves} onJoined={() => undefined} />;
  return (
    <div className="notice">
      <p role="alert">{NO_LONGER_IN}</p>
      <Link className="button" href={`/tournaments/${tournamentId}`}>
        See the standings
      </Link>
    </div>
  );
}
