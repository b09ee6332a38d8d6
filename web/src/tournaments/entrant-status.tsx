import type { ReactElement } from 'react';
import { counted } from '../../../src/games/domain/words.js';
import type { TournamentFragment, TournamentRowFragment } from '../api/operations.generated.js';
import { playRound } from '../api/seating.js';
import { Countdown } from '../parts/countdown.js';
import { Facts } from '../daily/daily-summary.js';
import { ErrorMessage } from '../parts/error-message.js';
import { useSeating } from '../parts/use-seating.js';
import { hasPlayed, resultIn } from './progress.js';
import { rankOf } from './standings.js';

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
  return (
    <div className="entrant-status">
      {result && result.status !== 'PLAYING' && (
        <Facts
          facts={[
            [`Round ${result.round} points`, result.points],
            ['Points in all', own.points],
            [`Rank of ${tournament.entrantCount}`, rankOf(own)],
          ]}
        />
      )}
      <p role="status" className="entrant-news">
        {toPlay ? `Round ${toPlay.number} is open.` : waitingInWords(tournament, own)}
      </p>
      {round?.status === 'OPEN' && <Countdown deadline={round.closesAt} />}
      {toPlay && (
        <>
          <button
            className="button primary large"
            aria-busy={seating.isBusy}
            onClick={() => seating.run(() => playRound(tournament.id, toPlay.number))}
          >
            {`${resultIn(own, toPlay) ? 'Go on with' : 'Play'} round ${toPlay.number}`}
          </button>
          <p className="muted">
            {resultIn(own, toPlay)
              ? 'Your clock is running.'
              : 'Find four different digits in ten attempts. You have one go, and your clock starts as you press.'}
          </p>
        </>
      )}
      <ErrorMessage message={seating.error} />
    </div>
  );
}

function waitingInWords({ status, rounds }: TournamentFragment, own: TournamentRowFragment): string {
  const round = rounds.at(-1);
  if (status === 'FINISHED') return `The tournament is over. You scored ${counted(own.points, 'point')}.`;
  if (!round) return 'You are in. The first round will appear here.';
  return round.status === 'SCORED'
    ? 'If there is another round, it will appear here.'
    : 'Waiting for the round to close.';
}
