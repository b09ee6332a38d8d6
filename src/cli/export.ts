import { writeFile } from 'node:fs/promises';
import { GAME_FORMAT } from '../games/domain/transcript.js';
import type { CowbellClient, Standing } from '../lib/client.js';
import { csv, type Cell } from '../lib/csv.js';
import { standingsTable } from '../tournaments/domain/standings.js';
import type { StoredExportOptions } from './export-stored.js';
import { fileErrorText } from './files.js';
import { asciiJson } from './output.js';
import type { ServerTarget } from './server-locator.js';
import { fetchTranscript, noGame, withClient } from './stored-games.js';

export interface ExportOptions extends ServerTarget, StoredExportOptions {
  readonly games?: boolean;
  readonly csv?: boolean;
  readonly league?: string;
}

/** Writes the transcript or the table of a game or a tournament, or a leaderboard. */
export async function exportGame(gameId: string | undefined, options: ExportOptions): Promise<void> {
  const { league, separator, output } = options;
  if (!options.games && (options.since ?? options.until))
    throw new Error('--since and --until need --games.');
  if (options.games ?? options.player) {
    if (gameId) throw new Error('Give only one of a GAME, --games and --player.');
    return (await import('./export-stored.js')).exportStored(options);
  }
  if (gameId && league) throw new Error('Give a GAME or --league, not both.');
  if (!gameId && !options.csv)
    throw new Error('Give a GAME to export, --games, --player, or --csv for the leaderboard.');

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
  const standings = await client.ranking(gameId);
  if (!standings) throw new Error(`There is no contest ${gameId}, and only a contest has a ranking.`);
  return [
    ['rank', 'name', 'attempts', 'milliseconds', 'status', 'seat'],
    ...standings.map((each) => row(each, each.status, each.seat)),
  ];
}

async function leaderboard(client: CowbellClient, league: string | undefined): Promise<Cell[][]> {
  const rows: Cell[][] = [['rank', 'name', 'attempts', 'milliseconds', 'solved at', 'game', 'seat']];
  for (let after: string | null = null, more = true; more;) {
    const { nodes, pageInfo } = await client.leaderboard({ league, after, first: 100 });
    rows.push(...nodes.map((each) => row(each, each.solvedAt, each.gameId, each.seat)));
    ({ hasNextPage: more, endCursor: after } = pageInfo);
  }
  return rows;
}

function row(score: Omit<Standing, 'status'>, ...more: Cell[]): Cell[] {
  return [score.rank, score.playerName, score.attemptCount, score.elapsedMs, ...more];
}
