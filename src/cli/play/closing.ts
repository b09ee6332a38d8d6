import { commitmentTo } from '../../games/domain/vault.js';
import type { Secret, Game as AnyGame } from '../../lib/client.js';
import { fileErrorText } from '../files.js';
import { USUAL_DATA_DIR } from '../options.js';
import type { ServerTarget } from '../server-locator.js';
import { saveEvidence } from './evidence.js';
import type { Match } from './match.js';
import { styled, type Line } from './player-io.js';
import type { Session } from './session.js';

/** A game's secrets, each with the words for it, as in "Ada's secret, 5314,". */
export type SecretsOf<Game> = (game: Game) => (readonly [string, Secret])[];

/** Plays a game, and however that ends, leaves the player with what they need to look back at it. */
export async function playAndSummarise<Game extends AnyGame>(
  session: Session,
  match: Match<Game>,
  secretsOf: SecretsOf<Game>,
  play: () => Promise<void>,
  ifUnfinished = 'This game is left unfinished.',
): Promise<void> {
  try {
    await play();
  } finally {
    const { io, options } = session;
    const { gameId, headHash, receipt } = match.game;
    const evidence = await evidenceLine(session, gameId, [...match.receipts]);
    const dealt = secretsOf(match.dealt);
    const proofs = secretsOf(match.game).flatMap(([words, secret], index) =>
      match.isOver() || secret.value !== null ? [proof(words, secret, dealt[index]?.[1].commitment)] : [],
    );
    io.say(
      '',
      ...(match.isOver() ? [] : [ifUnfinished]),
      labelled('Game', gameId),
      labelled('Receipt', headHash),
      ...proofs,
      labelled('Replay', commandLine(['replay', gameId], options)),
      ...evidence,
      labelled('Signed', receipt),
    );
  }
}

/** Only on another's server: whoever has the database has the key as well. */
async function evidenceLine(
  { server, options }: Session,
  gameId: string,
  receipts: readonly string[],
): Promise<Line[]> {
  if (options.server === undefined) return [];
  try {
    return [labelled('Evidence', await saveEvidence(server.client, options.evidenceDir, gameId, receipts))];
  } catch (error) {
    return [labelled('Evidence', `cannot be saved in ${options.evidenceDir}: ${fileErrorText(error)}.`)];
  }
}

/** The hash is worked out here, and compared with what the server committed to before play. */
function proof(words: string, { value, salt }: Secret, commitment: string | undefined): Line {
  if (value !== null && salt !== null && commitmentTo({ secret: value, salt }) === commitment) {
    return labelled('Checked', `${words} matches its commitment.`);
  }
  process.exitCode = 1;
  return styled(['red', 'bold'], `FAILED   ${words} is NOT what the server committed to before play.`);
}

function labelled(label: string, text: string): Line {
  return [styled('dim', label.padEnd(9)), text];
}

/** A command to come back with, for the same site. */
export function commandLine(words: readonly string[], where: ServerTarget): string {
  // Under `npm run` or `npx`, cowbell is not on the PATH that the player will come back to.
  const program = process.env.npm_execpath ? 'npx cowbell' : 'cowbell';
  return [program, ...words.map(quoted), ...flagsFor(where)].join(' ');
}

function flagsFor({ server, databaseUrl, dataDir }: ServerTarget): string[] {
  if (server !== undefined) return ['--server', quoted(server)];
  // The URL itself may hold a password.
  if (databaseUrl) return databaseUrl === process.env.DATABASE_URL?.trim() ? [] : ['--database-url', 'URL'];
  return dataDir === USUAL_DATA_DIR && !process.env.COWBELL_DATA_DIR ? [] : ['--data-dir', quoted(dataDir)];
}

function quoted(word: string): string {
  if (/^[\w./:-]+$/.test(word)) return word;
  return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", `'\\''`)}'`;
}
