import { useEffect, useState, type CSSProperties, type ReactElement } from 'react';
import { hasEnded } from '../../../../src/contest/domain/state.js';
import { duration } from '../../../../src/games/domain/words.js';
import type { TournamentRowFragment } from '../../api/operations.generated.js';
import { Rank } from '../../parts/rank.js';
import { resultIn, type Round } from '../progress.js';
import { FittedName } from './fitted-name.js';

const MOST_ON_A_PAGE = 30;
const PAGE_MS = 8000;
const FEWEST_ROWS = 8;
const MOST_IN_ONE_COLUMN = 10;

interface ProjectedTableProps {
  readonly standings: readonly TournamentRowFragment[];
  readonly round: Round | undefined;
  readonly isOver: boolean;
  readonly mostColumns: number;
}

/** Up to thirty at a time. Each row is placed by its rank and keeps its element, so that it slides when it is overtaken. */
export function ProjectedTable({ standings, round, isOver, mostColumns }: ProjectedTableProps): ReactElement {
  const pages = Math.ceil(standings.length / MOST_ON_A_PAGE);
  const perPage = Math.ceil(standings.length / pages);
  // Before the first round the newest come first, and each join goes back to them, so that everyone sees their name arrive.
  const rows = round ? standings : standings.toReversed();
  const page = usePage(pages, round ? `${round.number} ${isOver}` : `${standings.length}`);
  const shown = rows.slice(page * perPage, (page + 1) * perPage);
  const columns = Math.max(Math.min(Math.ceil(perPage / MOST_IN_ONE_COLUMN), mostColumns), 1);
  const height = Math.max(Math.ceil(perPage / columns), FEWEST_ROWS);

  if (rows.length === 0) return <p className="nobody">Names appear here as people join.</p>;
  return (
    <section className="projected-table" aria-label={round ? 'Standings' : 'Entrants'}>
      <ol key={page} style={{ '--columns': columns, '--rows': height } as CSSProperties}>
        {shown
          .map((row, index) => ({ row, index }))
          // An element that is moved in the document does not slide.
          .sort((a, b) => a.row.entrant - b.row.entrant)
          .map(({ row, index }) => (
            <li
              key={row.entrant}
              style={{ '--column': Math.floor(index / height), '--row': index % height } as CSSProperties}
            >
              {round && <Rank row={row} />}
              <FittedName name={row.name} />
              {round && !isOver && <RoundMark row={row} round={round} />}
              {round && row.points > 0 && <small>{duration(row.elapsedMs)}</small>}
              {round && <b translate="no">{row.points}</b>}
            </li>
          ))}
      </ol>
      {pages > 1 && <p>{`${page * perPage + 1} to ${page * perPage + shown.length} of ${rows.length}`}</p>}
    </section>
  );
}

function RoundMark({
  row,
  round,
}: {
  readonly row: TournamentRowFragment;
  readonly round: Round;
}): ReactElement | null {
  const result = resultIn(row, round);
  if (!result) return null;
  if (!hasEnded(result))
    return (
      <span className="round-mark" role="img" aria-label="playing">
        …
      </span>
    );
  return (
    <span
      className={result.points > 0 ? 'round-mark scored' : 'round-mark'}
      translate="no"
    >{`+${result.points}`}</span>
  );
}

/** Takes the pages in turn, from the first again whenever `occasion` changes. */
function usePage(pages: number, occasion: string): number {
  const [turned, setTurned] = useState({ occasion, count: 0 });
  useEffect(() => {
    let count = 0;
    const timer = setInterval(() => setTurned({ occasion, count: ++count }), PAGE_MS);
    return () => clearInterval(timer);
  }, [occasion]);
  return turned.occasion === occasion ? turned.count % Math.max(pages, 1) : 0;
}
