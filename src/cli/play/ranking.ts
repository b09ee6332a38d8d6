import type { Standing } from '../../lib/client.js';
import { inColumns } from './columns.js';
import type { Line } from './player-io.js';

const COLUMNS = [
  { title: 'Rank', right: true },
  { title: 'Name' },
  { title: 'Attempts', right: true },
  { title: 'Time', right: true },
  { title: 'Result' },
];

export function rankingTable(ranking: readonly Omit<Standing, 'seat'>[]): Line[] {
  return inColumns(
    COLUMNS,
    ranking.map(({ rank, playerName, attemptCount, elapsedMs, status }) => [
      `${rank ?? '-'}`,
      playerName,
      `${attemptCount}`,
      // To the millisecond, since that is what breaks a tie.
      elapsedMs === null ? '-' : `${(elapsedMs / 1000).toFixed(3)} s`,
      status.toLowerCase(),
    ]),
  );
}

export function beforePlay(names: readonly string[]): Line[] {
  const waiting = { rank: null, attemptCount: 0, elapsedMs: null, status: 'WAITING' } as const;
  const table = rankingTable(names.map((playerName) => ({ ...waiting, playerName })));
  return [...table, 'Nobody has played yet. Choose option 2 first.'];
}
