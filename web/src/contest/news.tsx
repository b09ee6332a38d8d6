import { hasEnded } from '../../../src/contest/domain/state.js';
import { counted, timeLimit } from '../../../src/games/domain/words.js';
import type { ContestFragment, TurnFragment } from '../api/operations.generated.js';
import type { News } from '../parts/dock.js';
import { hintInWords } from '../parts/hint.js';
import { Name, Names } from '../parts/names.js';
import { Verbatim } from '../parts/verbatim.js';
import { progressOf, ranked } from './progress.js';

/** For the player of this turn. */
export function turnNews(contest: ContestFragment, turn: TurnFragment): News {
  const name = <Name name={turn.playerName} />;
  if (hasEnded(turn)) {
    // In a tournament, a forfeit may be the round's close. Its ending says which.
    const ending = contest.tournamentId === null ? `${progressOf(turn)}.` : 'Your turn is over.';
    const rest = contest.turns.length > 1 && standingOf(contest);
    const isSorry = turn.status === 'FAILED' || turn.status === 'TIMED_OUT';
    return turn.status === 'SOLVED'
      ? {
          headline: <>Well done, {name}!</>,
          text: (
            <>
              {progressOf(turn)}. {rest}
            </>
          ),
        }
      : {
          headline: isSorry ? <>Sorry, {name}.</> : ending,
          text: (
            <>
              {isSorry && `${progressOf(turn)}. `}The secret was <Verbatim text={turn.secret.value} />. {rest}
            </>
          ),
        };
  }
  if (turn.status === 'WAITING') {
    const { turnSeconds, maxAttempts } = contest.rules;
    const time = turnSeconds === null ? '' : ` and ${timeLimit(turnSeconds)}`;
    return mayStart(contest, turn)
      ? {
          headline: <>Ready, {name}?</>,
          text: `You have ${counted(maxAttempts, 'attempt')}${time} to find a secret of your own.`,
        }
      : { headline: 'Your turn is coming.', text: standingOf(contest) };
  }
  const last = turn.attempts.at(-1);
  const left = counted(turn.attemptsLeft, 'attempt');
  return {
    text: last?.hint ? (
      <>
        <Verbatim text={last.guess} />: {hintInWords(last.hint)}. {left} left.
      </>
    ) : contest.rules.allowRepeatsInGuess ? (
      'Any four digits.'
    ) : (
      'Four different digits, not starting with 0.'
    ),
  };
}

export function mayStart({ rules, currentSeat }: ContestFragment, { status, seat }: TurnFragment): boolean {
  return status === 'WAITING' && (rules.order === 'SIMULTANEOUS' || seat === currentSeat);
}

/** Who has won, or who is yet to finish. */
export function standingOf(contest: ContestFragment): News['text'] {
  const { turns, rules } = contest;
  const open = turns.filter((turn) => !hasEnded(turn)).map(({ playerName }) => playerName);
  if (open.length > 0)
    return (
      <>
        Waiting for <Names names={rules.order === 'IN_TURN' ? open.slice(0, 1) : open} />.
      </>
    );

  const winners = ranked(contest).filter(({ rank, turn }) => rank === 1 && turn.status === 'SOLVED');
  if (winners.length === 0) return 'Nobody found their secret.';
  return (
    <>
      <Names names={winners.map(({ turn }) => turn.playerName)} /> {winners.length > 1 ? 'win' : 'wins'}.
    </>
  );
}
