import type { ReactElement, ReactNode } from 'react';
import { counted, duration } from '../../../src/games/domain/words.js';
import type { TournamentRowFragment } from '../api/operations.generated.js';
import { Name } from '../parts/names.js';
import { resultIn, resultInWords, type Round } from './progress.js';

interface StandingsProps {
  readonly rows: readonly TournamentRowFragment[];
  /** The latest round, if there has been one. */
  readonly round: Pick<Round, 'number'> | undefined;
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
          result && `round ${result.round}: ${resultInWords(result)}`,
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

/** All who have no points share a rank, which early on would read as a high place. */
export function rankOf({ rank, points }: Pick<TournamentRowFragment, 'rank' | 'points'>): number | undefined {
  return points === 0 ? undefined : rank;
}

export function Rank({ row }: { readonly row: TournamentRowFragment }): ReactElement {
  return (
    <span className={rankOf(row) === 1 ? 'rank first' : 'rank'} translate="no">
      {rankOf(row) ?? '–'}
    </span>
  );
}
