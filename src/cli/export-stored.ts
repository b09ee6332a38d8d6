import type { AdminApi } from '../admin/admin.service.js';
import { BATCH } from '../admin/pages.js';
import type { DatabaseSettings } from '../database/open-database.js';
import { GAMES_AT_ONCE } from '../exports/domain/player-data.js';
import type { SeatRow } from '../exports/get-seat-rows.js';
import { csv, csvLines, type Cell } from '../lib/csv.js';
import { withAdminApi } from './admin-api.js';
import { finishedGames, inGroupsOf } from './finished-games.js';
import { asciiJson } from './output.js';
import { save } from './save.js';

export interface StoredExportOptions extends DatabaseSettings {
  readonly player?: string;
  readonly since?: string;
  readonly until?: string;
  readonly separator: string;
  readonly output?: string;
}

const COLUMNS = [
  'gameId',
  'game',
  'seat',
  'playerId',
  'playerName',
  'startedAt',
  'finishedAt',
  'outcome',
  'moves',
  'points',
  'dailyDate',
  'tournamentId',
] as const;
const TIMES: readonly (keyof SeatRow)[] = ['startedAt', 'finishedAt', 'dailyDate'];

/** Writes what no query gives: a player's data, or else the finished games. */
export async function exportStored(options: StoredExportOptions): Promise<void> {
  const { player, since, until, output = '-' } = options;
  if (since && until && since >= until) throw new Error('--since must come before --until.');
  const work = (admin: AdminApi): Promise<void> =>
    save(player ? playerData(admin, player) : seatTable(admin, options), output).catch((error: unknown) => {
      // A reader such as `head` has had all that it wants.
      if ((error as { cause?: NodeJS.ErrnoException }).cause?.code !== 'EPIPE') throw error;
    });
  await withAdminApi(options, work, 'upgrade');
}

async function* seatTable(
  admin: AdminApi,
  { since, until, separator }: StoredExportOptions,
): AsyncGenerator<string> {
  yield csv([COLUMNS], separator);
  for await (const gameIds of inGroupsOf(BATCH, finishedGames(admin, { since, before: until })))
    yield csvLines((await admin.seatRows(gameIds)).map(cellsOf), separator);
}

function cellsOf(row: SeatRow): Cell[] {
  return COLUMNS.map((column) => {
    const value = row[column];
    return typeof value === 'string' && TIMES.includes(column) ? { iso: value } : value;
  });
}

/** One JSON document, with a line for each game. */
async function* playerData(admin: AdminApi, playerId: string): AsyncGenerator<string> {
  const { seats, ...start } = await admin.playerOutline(playerId);
  yield asciiJson(start, 0).replace(/\}\n$/, ',"games":[\n');
  const dailies: object[] = [];
  let written = 0;
  for await (const some of inGroupsOf(GAMES_AT_ONCE, seats)) {
    const played = await admin.playedGames(some);
    for (const game of played.games) yield `${written++ > 0 ? ',' : ''}${asciiJson(game, 0)}`;
    dailies.push(...played.dailies);
  }
  yield `],${asciiJson({ dailies }, 0).slice(1)}`;
}
