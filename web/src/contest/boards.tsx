import type { ReactElement } from 'react';
import type { TurnFragment } from '../api/operations.generated.js';
import { GuessRow } from '../parts/guess-row.js';
import { Name } from '../parts/names.js';
import { Verbatim } from '../parts/verbatim.js';
import { progressOf } from './progress.js';

interface BoardsProps {
  readonly turns: readonly TurnFragment[];
  /** Whether a screen reader is told of each new attempt. */
  readonly live?: boolean;
}

/** Turns to look at, side by side. Each has its own secret, so one player's hints are no help to another. */
export function Boards({ turns, live = false }: BoardsProps): ReactElement {
  return (
    <div className="boards">
      {turns.map((turn) => (
        <div key={turn.seat} className="card" role="group" aria-label={`${turn.playerName}'s board`}>
          <h2>
            <Name name={turn.playerName} />
          </h2>
          <p className="muted">{progressOf(turn)}</p>
          <ol className="rows" aria-live={live ? 'polite' : 'off'}>
            {turn.attempts.map((attempt, index) => (
              <GuessRow key={index} {...attempt} />
            ))}
          </ol>
          {turn.secret.value !== null && turn.status !== 'SOLVED' && (
            <p className="muted">
              The secret was <Verbatim text={turn.secret.value} />.
            </p>
          )}
        </div>
      ))}
    </div>
  );
}
