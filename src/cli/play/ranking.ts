import { shownRank } from '../../contest/domain/points.js';
import type { DailyStanding, Standing } from '../../lib/client.js';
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
      seconds(elapsedMs),
      status.toLowerCase(),
    ]),
  );
}

export function beforePlay(names: readonly string[]): Line[] {
  const waiting = { rank: null, attemptCount: 0, elapsedMs: null, status: 'WAITING' } as const;
  const table = rankingTable(names.map((playerName) => ({ ...waiting, playerName })));
  return [...table, 'Nobody has played yet. Choose option 2 first.'];
}

const DAILY_COLUMNS = [
  { title: 'Rank', right: true },
  { title: 'Points', right: true },
  { title: 'Time', right: true },
  { title: '' },
  { title: 'Name' },
];

/** Names need not differ, so the player's own row is marked, in a column that no name can write in. */
export function dailyTable(rows: readonly DailyStanding[], playerId: string): Line[] {
  return inColumns(
    DAILY_COLUMNS,
    rows.map(({ rank, player, points, elapsedMs }) => [
      `${shownRank({ rank, points }) ?? '-'}`,
      `${points}`,
      seconds(points > 0 ? elapsedMs : null),
      player.id === playerId ? 'you' : '',
      player.name,
    ]),
  );
}

/** To the millisecond, since that is what breaks a tie. */
function seconds(elapsedMs: number | null): string {
  return elapsedMs === null ? '-' : `${(elapsedMs / 1000).toFixed(3)} s`;
}
