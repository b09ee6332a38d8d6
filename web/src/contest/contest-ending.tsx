import type { ReactElement } from 'react';
import { Link } from 'wouter';
import type { ContestFragment, GameFragment, TurnFragment } from '../api/operations.generated.js';
import { newContest, offerRematch } from '../api/seating.js';
import { useRematch } from '../api/use-rematch.js';
import { DailyEnding } from '../daily/daily-ending.js';
import { credentialsOf } from '../device/credentials.js';
import { Ending } from '../game/ending.js';
import { Name } from '../parts/names.js';
import { RoundEnding } from '../tournaments/round-ending.js';

interface ContestEndingProps {
  readonly contest: ContestFragment;
  /** Every turn that this device played; none for someone who only watched. */
  readonly mine: readonly TurnFragment[];
}

/** The end of a contest. If it had guests, the host's Play again is a rematch, which shows up for everyone. */
export function ContestEnding({ contest, mine }: ContestEndingProps): ReactElement {
  const { gameId, turns } = contest;
  const rematch = useRematch(turns.length > 1 ? gameId : null);
  const isHost = credentialsOf(gameId).read().hostToken !== null;
  const host = <Name name={turns[0]?.playerName ?? ''} />;

  if (contest.dailyDate !== null)
    return <DailyEnding game={contest} date={contest.dailyDate} isOwn={mine.length > 0} />;
  if (contest.tournamentId !== null)
    return <RoundEnding game={contest} tournamentId={contest.tournamentId} isOwn={mine.length > 0} />;
  if (rematch === 'erased')
    return (
      <Ending game={contest} again={mine.length > 0 ? () => playAgain(contest, mine) : null}>
        The rematch has been erased. {mine.length > 0 && 'Play again starts a new contest.'}
      </Ending>
    );
  if (mine.length === 0) {
    return (
      <Ending game={contest} again={null}>
        {rematch && <Link href={`/games/${rematch.gameId}`}>Watch the rematch</Link>}
      </Ending>
    );
  }
  if (rematch) {
    return (
      <Ending
        game={contest}
        again={() => Promise.resolve(rematch)}
        label={
          rematch.status === 'FINISHED' ? (
            'See the rematch'
          ) : isHost ? (
            'Play again'
          ) : (
            <>Play again with {host}</>
          )
        }
        caveat={null}
      >
        {rematch.status === 'IN_PROGRESS' && (
          <strong>{isHost ? 'You have' : <>{host} has</>} started a rematch. Your seat is kept.</strong>
        )}
      </Ending>
    );
  }
  const hasOthers = mine.length < turns.length;
  return (
    <Ending
      game={contest}
      again={() => (isHost && hasOthers ? offerRematch(gameId) : playAgain(contest, mine))}
    >
      {hasOthers &&
        (isHost ? (
          'Play again offers everyone a rematch, in the same seats.'
        ) : (
          <>If {host} offers a rematch, it appears here and on the home page. Or play again by yourself.</>
        ))}
    </Ending>
  );
}

/** A new contest for this device's players alone. */
function playAgain(
  { gameId, rules, listed, turns }: ContestFragment,
  mine: readonly TurnFragment[],
): Promise<GameFragment> {
  const { maxAttempts, order, allowRepeatsInGuess, turnSeconds } = rules;
  const input = {
    names: mine.map(({ playerName }) => playerName),
    rules: { maxAttempts, order, allowRepeatsInGuess, turnSeconds },
    listed,
    leagueKey: credentialsOf(gameId).read().leagueKey,
  };
  return newContest(input, turns.length === 1);
}
