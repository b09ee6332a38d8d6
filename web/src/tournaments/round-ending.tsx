import type { ReactElement } from 'react';
import { Link } from 'wouter';
import {
  EntrantTournamentDocument,
  type ContestFragment,
  type MatchFragment,
} from '../api/operations.generated.js';
import { useRole, useTournament } from '../api/use-tournament.js';
import { Ending } from '../game/ending.js';
import { EntrantStatus } from './entrant-status.js';

interface RoundEndingProps {
  readonly game: ContestFragment | MatchFragment;
  readonly tournamentId: string;
  readonly isOwn: boolean;
}

/** The end of a tournament's game. The next round appears here too, as many will not have left this page. */
export function RoundEnding({ game, tournamentId: id, isOwn }: RoundEndingProps): ReactElement {
  const entrant = useRole(id)?.entrant;
  const summary = (
    <>
      {isOwn && entrant && <OwnStatus id={id} entrant={entrant} game={game} />}
      <Link href={`/tournaments/${id}`}>See the standings</Link>
    </>
  );
  return <Ending game={game} again={null} summary={summary} />;
}

interface OwnStatusProps {
  readonly id: string;
  readonly entrant: number;
  readonly game: ContestFragment | MatchFragment;
}

function OwnStatus({ id, entrant, game }: OwnStatusProps): ReactElement | null {
  const tournament = useTournament(EntrantTournamentDocument, { id, entrant });
  if (!tournament?.own) return null;
  const result = tournament.own.results.find(({ gameId }) => gameId === game.gameId);
  const round = tournament.rounds.find(({ number }) => number === result?.round);
  const wasClosed = round && new Date(round.closesAt) <= new Date(game.finishedAt ?? 0);
  return (
    <>
      {result?.status === 'FORFEITED' && (
        <p role="status">
          {wasClosed ? `Round ${round.number} was closed before you finished.` : 'You gave up.'}
        </p>
      )}
      <EntrantStatus tournament={tournament} own={tournament.own} />
    </>
  );
}
