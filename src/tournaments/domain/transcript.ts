import { asObject, namesFormat, readSavedJson, Unreadable } from '../../games/domain/saved-json.js';
import {
  GAME_FORMAT,
  MATCH_FORMAT,
  readDocument,
  type LogFormat,
  type Transcript,
} from '../../games/domain/transcript.js';
import { MOST_CHANGES, MOST_JOINS } from './entrants.js';
import { MOST_ROUNDS } from './rounds.js';

export const TOURNAMENT_FORMAT = 'cowbell-tournament/1';
export const LARGEST_TOURNAMENT_BYTES: number = 64 * 1024 * 1024;

// More than the rules allow.
const MOST_GAMES = MOST_ROUNDS * MOST_JOINS;
const FORMAT: LogFormat = {
  name: TOURNAMENT_FORMAT,
  largestBytes: LARGEST_TOURNAMENT_BYTES,
  mostEvents: MOST_GAMES + 2 * MOST_CHANGES,
  mostReceipts: GAME_FORMAT.mostReceipts,
};

/** The site signs the tournament's own log. That holds the last hash of each game, so the games need no receipts. */
export interface TournamentTranscript extends Omit<Transcript, 'format'> {
  readonly format: typeof TOURNAMENT_FORMAT;
  /** Every game that has been scored. */
  readonly games: readonly Transcript[];
}

export type AnyTranscript = Transcript | TournamentTranscript;

/** `readTranscript` for the file of a game or of a tournament. */
export function readAnyTranscript(bytes: Uint8Array): AnyTranscript {
  const document = readSavedJson(bytes, [FORMAT, MATCH_FORMAT, GAME_FORMAT]);
  if (!namesFormat(document, TOURNAMENT_FORMAT)) return readDocument(document);
  const log = readDocument(document, FORMAT);
  const { games } = document;
  if (!Array.isArray(games)) throw new Unreadable('It has no list of games.');
  if (games.length > MOST_GAMES)
    throw new Unreadable(`It has over ${MOST_GAMES} games, which no tournament has.`);
  return { ...log, format: TOURNAMENT_FORMAT, games: games.map(readGame) };
}

function readGame(game: unknown, index: number): Transcript {
  try {
    return readDocument(asObject(game));
  } catch (error) {
    throw new Unreadable(`Game ${index + 1} in it cannot be read. ${(error as Error).message}`, {
      cause: error,
    });
  }
}
