import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { EntrantTournamentDocument, type ContestFragment } from '../api/operations.generated.js';
import { useRole, useTournament } from '../api/use-tournament.js';
import { Ending } from '../game/ending.js';
import { EntrantStatus } from './entrant-status.js';

interface RoundEndingProps {
  readonly contest: ContestFragment;
  readonly tournamentId: string;
  readonly isOwn: boolean;
}

/** The end of a tournament's game. The next round appears here too, as many will not have left this page. */
export function RoundEnding({ contest, tournamentId: id, isOwn }: RoundEndingProps): ReactElement {
  const entrant = useRole(id)?.entrant;
  const summary = (
    <>
      {isOwn && entrant && <OwnStatus id={id} entrant={entrant} />}
      <Link href={`/tournaments/${id}`}>See the standings</Link>
    </>
  );
  return <Ending game={contest} again={null} summary={summary} />;
}

function OwnStatus({ id, entrant }: { readonly id: string; readonly entrant: number }): ReactElement | null {
  const tournament = useTournament(EntrantTournamentDocument, { id, entrant });
  return tournament?.own ? <EntrantStatus tournament={tournament} own={tournament.own} /> : null;
}
