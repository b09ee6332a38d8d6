import type { ReactElement } from 'react';
import { hasEnded } from '../../../src/contest/domain/state.js';
import type { ContestFragment, TurnFragment } from '../api/operations.generated.js';
import type { Moves } from '../api/use-moves.js';
import { credentialsOf } from '../device/credentials.js';
import { useStored } from '../device/storage.js';
import { Confirm } from '../parts/dialog.js';
import { Name } from '../parts/names.js';
import { Countdown } from '../parts/countdown.js';
import { pendingTurn } from './pending.js';
import { progressOf, ranked } from './progress.js';

export function Ranking({
  contest,
  moves,
  shown,
}: {
  readonly contest: ContestFragment;
  readonly moves: Moves;
  /** The turn whose board is being played, and has its own clock. */
  readonly shown: TurnFragment | undefined;
}): ReactElement {
  const { tokens, hostToken } = useStored(credentialsOf(contest.gameId));
  return (
    <section className="card">
      <h2>Ranking</h2>
      <ol className="ranking" aria-label="Ranking">
        {ranked(contest).map(({ rank, turn }) => (
          <li key={turn.seat}>
            <span className={rank === 1 && turn.status === 'SOLVED' ? 'rank first' : 'rank'}>
              {rank ?? '–'}
            </span>
            <span className="who">
              <Name name={turn.playerName} />
              <small>
                {progressOf(turn)}{' '}
                {turn.status === 'PLAYING' && turn.deadline !== null && turn !== shown && (
                  <Countdown deadline={turn.deadline} />
                )}
              </small>
            </span>
            {hostToken && !tokens[turn.seat] && !hasEnded(turn) && (
              <Confirm
                label="End turn"
                isSent={pendingTurn(turn, moves).isForfeiting}
                question={
                  <>
                    End the turn of <Name name={turn.playerName} />?
                  </>
                }
                consequence="They forfeit. This is for a guest who has walked away."
                onConfirm={() =>
                  moves.send('forfeitTurn', pendingTurn(turn, moves).slot, {
                    token: hostToken,
                    seat: turn.seat,
                  })
                }
              />
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

interface RivalsProps {
  readonly contest: ContestFragment;
  readonly own?: TurnFragment;
  /** The turns whose clocks matter to the reader. */
  readonly timed: readonly TurnFragment[];
}

/** The other players in brief, for a phone, where the ranking is out of sight below the keypad or the boards. */
export function Rivals({ contest, own, timed }: RivalsProps): ReactElement {
  return (
    <ul className="rivals" aria-hidden>
      {contest.turns
        .filter((turn) => turn !== own)
        .map((turn) => (
          <li key={turn.seat} className={turn.status === 'SOLVED' ? 'done' : ''}>
            <Name name={turn.playerName} />
            <b>
              {turn.status === 'SOLVED'
                ? `solved in ${turn.attempts.length}`
                : hasEnded(turn)
                  ? 'out'
                  : `${turn.attempts.length}/${contest.rules.maxAttempts}`}
            </b>
            {timed.includes(turn) && turn.status === 'PLAYING' && turn.deadline !== null && (
              <Countdown deadline={turn.deadline} />
            )}
          </li>
        ))}
    </ul>
  );
}
