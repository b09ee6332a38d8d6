import type { ReactElement } from 'react';
import { shownRank } from '../../../src/contest/domain/points.js';
import { hasEnded } from '../../../src/contest/domain/state.js';
import { counted, timeLimit } from '../../../src/games/domain/words.js';
import {
  TurnDeadlineDocument,
  type TournamentFragment,
  type TournamentRowFragment,
} from '../api/operations.generated.js';
import { playRound } from '../api/seating.js';
import { usePolled } from '../api/use-polled.js';
import { Countdown } from '../parts/countdown.js';
import { Facts } from '../daily/daily-summary.js';
import { ErrorMessage } from '../parts/error-message.js';
import { useSeating } from '../parts/use-seating.js';
import { hasPlayed, resultIn } from './progress.js';

const HOUR_MS = 3_600_000;

interface EntrantStatusProps {
  readonly tournament: TournamentFragment;
  readonly own: TournamentRowFragment;
}

/** An entrant's points and rank, and the round that they can play or are waiting for. */
export function EntrantStatus({ tournament, own }: EntrantStatusProps): ReactElement {
  const seating = useSeating();
  const round = tournament.rounds.at(-1);
  const toPlay = round?.status === 'OPEN' && !hasPlayed(own, round) ? round : null;
  const { latestResult: result } = own;
  const running = toPlay && resultIn(own, toPlay);
  return (
    <div className="entrant-status">
      {result && hasEnded(result) && (
        <Facts
          facts={[
            [`Round ${result.round} points`, result.points],
            ['Points in all', own.points],
            [`Rank of ${tournament.entrantCount}`, shownRank(own)],
          ]}
        />
      )}
      <p role="status" className="entrant-news">
        {toPlay ? `Round ${toPlay.number} is open.` : waitingInWords(tournament, own)}
      </p>
      {running ? (
        <GoClock key={running.gameId + running.status} gameId={running.gameId} />
      ) : (
        round?.status === 'OPEN' && (
          <p>
            In this round: <Countdown deadline={round.closesAt} />
          </p>
        )
      )}
      {toPlay && (
        <>
          <button
            className="button primary large"
            aria-busy={seating.isBusy}
            onClick={() => seating.run((signal) => playRound(tournament, toPlay.number, signal))}
          >
            {`${running ? 'Go on with' : 'Play'} round ${toPlay.number}`}
          </button>
          <p className="muted">
            {running?.status === 'PLAYING'
              ? 'Your clock is running.'
              : `${tournament.game === null ? 'Find four different digits in ten attempts. ' : ''}You have one go, of ${timeLimit(tournament.turnSeconds)}, or less if the round closes first. Your clock starts as you press.`}
          </p>
        </>
      )}
      <ErrorMessage message={seating.error} />
    </div>
  );
}

function GoClock({ gameId }: { readonly gameId: string }): ReactElement | null {
  const { data } = usePolled(TurnDeadlineDocument, { gameId }, HOUR_MS);
  const deadline = (data?.match ?? data?.contest?.turns[0])?.deadline;
  return deadline ? (
    <p>
      In your go: <Countdown deadline={deadline} />
    </p>
  ) : null;
}

function waitingInWords({ status, rounds }: TournamentFragment, own: TournamentRowFragment): string {
  const round = rounds.at(-1);
  if (status === 'FINISHED') return `The tournament is over. You scored ${counted(own.points, 'point')}.`;
  if (!round) return 'You are in. The first round will appear here.';
  return round.status === 'SCORED'
    ? 'If there is another round, it will appear here.'
    : 'Waiting for the round to close.';
}
