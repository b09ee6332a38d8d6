import type { ReactElement } from 'react';
import { shownRank } from '../../../src/contest/domain/points.js';

/** A row's place in a table of points. */
export function Rank({ row }: { readonly row: Parameters<typeof shownRank>[0] }): ReactElement {
  const rank = shownRank(row);
  return (
    <span className={rank === 1 ? 'rank first' : 'rank'} translate="no">
      {rank?.toLocaleString('en') ?? '–'}
    </span>
  );
}
