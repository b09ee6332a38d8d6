import type { ReactElement, ReactNode } from 'react';
import { counted, duration } from '../../../src/games/domain/words.js';
import type { TournamentRowFragment } from '../api/operations.generated.js';
import { Name } from '../parts/names.js';
import { Rank } from '../parts/rank.js';
import { resultIn, resultInWords, type Round } from './progress.js';

interface StandingsProps {
  readonly rows: readonly TournamentRowFragment[];
  /** The latest round, if there has been one. */
  readonly round: (Pick<Round, 'number'> & Partial<Round>) | undefined;
  readonly ownEntrant?: number | null | undefined;
  /** What follows each row. */
  readonly action?: (row: TournamentRowFragment) => ReactNode;
}

export function Standings({ rows, round, ownEntrant, action }: StandingsProps): ReactElement {
  if (rows.length === 0) return <p className="empty">Nobody has joined yet.</p>;
  return (
    <ol className="lines standings" aria-label="Standings">
      {rows.map((row) => {
        const result = resultIn(row, round);
        const notes = [
          row.entrant === ownEntrant && 'you',
          result && `round ${result.round}: ${resultInWords(result, Boolean(round?.rulesVersion))}`,
          row.reissued && 'reissued',
        ];
        return (
          <li key={row.entrant} className={row.entrant === ownEntrant ? 'own' : undefined}>
            {round && <Rank row={row} />}
            <span className="who">
              <Name name={row.name} />
              <small>{notes.filter(Boolean).join(' · ')}</small>
            </span>
            {round && (
              <span className="points">
                {counted(row.points, 'point')}
                {row.points > 0 && <small>{duration(row.elapsedMs)}</small>}
              </span>
            )}
            {action?.(row)}
          </li>
        );
      })}
    </ol>
  );
}
