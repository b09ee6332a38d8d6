import { writeFile } from 'node:fs/promises';
import { GAME_FORMAT } from '../games/domain/transcript.js';
import type { CowbellClient } from '../lib/client.js';
import { csv, type Cell } from '../lib/csv.js';
import type { LeaderboardConnection, Standing } from '../schema.generated.js';
import { standingsTable } from '../tournaments/domain/standings.js';
import { fileErrorText } from './files.js';
import { asciiJson } from './output.js';
import type { ServerTarget } from './server-locator.js';
import { fetchTranscript, noGame, withClient } from './stored-games.js';

export interface ExportOptions extends ServerTarget {
  readonly csv?: boolean;
  readonly league?: string;
  readonly separator: string;
  readonly output?: string;
}

const RANKING = `query ($gameId: ID!) {
  ranking(gameId: $gameId) { rank seat playerName status attemptCount elapsedMs }
}`;
const LEADERBOARD = `query ($league: ID, $after: String) {
  leaderboard(league: $league, first: 100, after: $after) {
    nodes { rank playerName attemptCount elapsedMs solvedAt gameId seat }
    pageInfo { hasNextPage endCursor }
  }
}`;

/** Writes the transcript or the table of a game or a tournament, or a leaderboard. */
export async function exportGame(gameId: string | undefined, options: ExportOptions): Promise<void> {
  const { league, separator, output } = options;
  if (gameId && league) throw new Error('Give a GAME or --league, not both.');
  if (!gameId && !options.csv) throw new Error('Give a GAME to export, or --csv for the leaderboard.');

  const text = await withClient(options, async (client) => {
    if (!gameId) return csv(await leaderboard(client, league), separator);
    const tournament = await client.tournament(gameId);
    // Indentation would double the size of a tournament's transcript.
    if (tournament)
      return options.csv
        ? csv(standingsTable(tournament.standings, tournament.rounds.length), separator)
        : asciiJson(await tournamentTranscript(client, gameId), 0);
    if (options.csv) return csv(await ranking(client, gameId), separator);
    const transcript = await fetchTranscript(client, gameId, true);
    // A match's data can be nested so deeply that, indented, it would be too large to read again.
    const indented = asciiJson(transcript);
    return indented.length > GAME_FORMAT.largestBytes ? asciiJson(transcript, 0) : indented;
  });
  if (output === undefined) process.stdout.write(text);
  else {
    await writeFile(output, text).catch((error: unknown) =>
      Promise.reject(new Error(`Cannot write ${output}: ${fileErrorText(error)}.`)),
    );
  }
}

async function tournamentTranscript(client: CowbellClient, id: string): Promise<object> {
  const transcript = await client.tournamentTranscript(id);
  if (!transcript) throw noGame(id, 'tournament');
  return transcript;
}

async function ranking(client: CowbellClient, gameId: string): Promise<Cell[][]> {
  const { ranking: standings } = await client.request<{ ranking: Standing[] | null }>(RANKING, { gameId });
  if (!standings) throw new Error(`There is no contest ${gameId}, and only a contest has a ranking.`);
  return [
    ['rank', 'name', 'attempts', 'milliseconds', 'status', 'seat'],
    ...standings.map((each) => row(each, each.status, each.seat)),
  ];
}

async function leaderboard(client: CowbellClient, league: string | undefined): Promise<Cell[][]> {
  const rows: Cell[][] = [['rank', 'name', 'attempts', 'milliseconds', 'solved at', 'game', 'seat']];
  for (let after: string | null = null, more = true; more;) {
    const page: { leaderboard: LeaderboardConnection } = await client.request(LEADERBOARD, { league, after });
    const { nodes, pageInfo } = page.leaderboard;
    rows.push(...nodes.map((each) => row(each, String(each.solvedAt), each.gameId, each.seat)));
    ({ hasNextPage: more, endCursor: after } = pageInfo);
  }
  return rows;
}

function row(score: Omit<Standing, 'id' | 'status'>, ...more: Cell[]): Cell[] {
  return [score.rank, score.playerName, score.attemptCount, score.elapsedMs, ...more];
}
