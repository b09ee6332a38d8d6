import type { ReactElement } from 'react';
import { counted, duration } from '../../../../src/games/domain/words.js';
import type { TournamentRowFragment } from '../../api/operations.generated.js';
import { Name } from '../../parts/names.js';

const MOST_ON_A_STEP = 2;

/** The first three ranks, among those who scored. A tie shares a step, and leaves the next empty. */
export function Podium({
  standings,
}: {
  readonly standings: readonly TournamentRowFragment[];
}): ReactElement {
  return (
    <ol className="podium" aria-label="Podium">
      {[1, 2, 3].map((rank) => {
        const rows = standings.filter((row) => row.rank === rank && row.points > 0);
        return (
          <li key={rank}>
            <div className="step">
              <b translate="no">{rank}</b>
              {rows[0] && <span>{counted(rows[0].points, 'point')}</span>}
              {rows[0] && <small>{duration(rows[0].elapsedMs)}</small>}
            </div>
            <div className="winners">
              {rows.slice(0, MOST_ON_A_STEP).map(({ entrant, name }) => (
                <p key={entrant}>
                  <Name name={name} />
                </p>
              ))}
              {rows.length > MOST_ON_A_STEP && <p>{`and ${rows.length - MOST_ON_A_STEP} more`}</p>}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
