import { asObject, encodingOf, readSavedJson, Unreadable } from '../../games/domain/saved-json.js';
import { readDocument, readTranscript, type Transcript } from '../../games/domain/transcript.js';
import { MOST_CHANGES, MOST_JOINS } from './entrants.js';
import { MOST_ROUNDS } from './rounds.js';

export const TOURNAMENT_FORMAT = 'cowbell-tournament/1';
export const LARGEST_TOURNAMENT_BYTES: number = 64 * 1024 * 1024;

const NAMES_FORMAT = /"format"\s*:\s*"cowbell-tournament\//;
// More than the rules allow.
const MOST_GAMES = MOST_ROUNDS * MOST_JOINS;
const MOST_EVENTS = MOST_GAMES + 2 * MOST_CHANGES;

/** The site signs the tournament's own log. That holds the last hash of each game, so the games need no receipts. */
export interface TournamentTranscript extends Omit<Transcript, 'format'> {
  readonly format: typeof TOURNAMENT_FORMAT;
  /** Every game that has been scored. */
  readonly games: readonly Transcript[];
}

export type AnyTranscript = Transcript | TournamentTranscript;

/** `readTranscript` for the file of a game or of a tournament. */
export function readAnyTranscript(bytes: Uint8Array): AnyTranscript {
  // Which it is decides how large it may be, so that is found without parsing it.
  if (!NAMES_FORMAT.test(new TextDecoder(encodingOf(bytes)).decode(bytes))) return readTranscript(bytes);
  const document = readSavedJson(bytes, TOURNAMENT_FORMAT, LARGEST_TOURNAMENT_BYTES);
  const log = readDocument(document, TOURNAMENT_FORMAT, MOST_EVENTS);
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
