import { existsSync } from 'node:fs';
import { readStreamId } from '../event-sourcing/domain/stream-id.js';
import { withFindings } from '../games/domain/audit/finding.js';
import { verifyTranscript } from '../games/domain/audit/verification.js';
import { checkGameId } from '../games/domain/audit/verifier.js';
import type { Game } from '../games/domain/game.js';
import { Unreadable } from '../games/domain/saved-json.js';
import { type Transcript } from '../games/domain/transcript.js';
import { MissingDefinition, verifierFor } from '../verifier.js';
import { cannotRead, nameOf } from './files.js';
import { loadGames, needsGame, type GameFiles } from './game-files.js';
import { readKeys } from './keys.js';
import { print } from './output.js';
import { byClock, byKeys, byLines, type ReplayStepper } from './replay-stepper.js';
import type { ServerTarget } from './server-locator.js';
import { fetchTranscript, withClient } from './stored-games.js';
import { readTranscriptFile } from './transcript-file.js';
import { aboutMatch, verdict } from './verdict.js';

export interface ReplayOptions extends ServerTarget, GameFiles {
  readonly step?: boolean;
  readonly realTime?: boolean;
  readonly speed: number;
  readonly receipt?: readonly string[];
  readonly keys?: string;
}

// An abandoned game ends with a day of nothing.
const LONGEST_PAUSE_MS = 60_000;

/** Tells a game event by event, as far as an audit bears it out. */
export async function replay(source: string, options: ReplayOptions): Promise<void> {
  const { receipt: receipts = [] } = options;
  const gameId = existsSync(source) ? null : readStreamId(source);
  const verifier = verifierFor(await loadGames(options));
  const keys = options.keys === undefined ? undefined : await readKeys(options.keys);
  const transcript = await (gameId === null
    ? load(source)
    : withClient(options, (client) => fetchTranscript(client, gameId, keys !== undefined)));
  const { events } = transcript;
  const report = withFindings(
    verifyTranscript(verifier, transcript, { receipts, keys }),
    gameId === null ? [] : checkGameId(events, gameId),
  );
  if (report.unchecked !== undefined)
    throw new Error(needsGame(source, new MissingDefinition(report.unchecked)));
  if (!report.valid) process.exitCode = 1;

  const isToldWhole = await tell(verifier.soundHistory(events, report), options, source !== '-');
  // Someone who stops early must not take what they saw for a true game.
  if (isToldWhole || !report.valid)
    print('', ...verdict(nameOf(source), report, receipts), ...aboutMatch(events[0]?.type, report));
}

async function load(file: string): Promise<Transcript> {
  try {
    const transcript = await readTranscriptFile(file);
    if ('games' in transcript)
      throw new Unreadable("It is a tournament's. Verify it, or replay one of its games by its id.");
    return transcript;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const message =
      file === '-' || existsSync(file)
        ? cannotRead(file, error.message)
        : `${file} is neither a game's id nor a transcript. ${error.message}`;
    throw new Error(message, { cause: error });
  }
}

/** False if the viewer stopped it. */
async function tell(history: readonly Game[], options: ReplayOptions, hasInput: boolean): Promise<boolean> {
  const { realTime = false, speed } = options;
  const hasKeys = hasInput && process.stdin.isTTY && process.stdout.isTTY;
  const stepping = !realTime && hasInput && (options.step ?? hasKeys);
  const withKeys = hasKeys && (stepping || realTime);
  const stepper: ReplayStepper = withKeys ? byKeys() : stepping ? byLines() : byClock();
  if (withKeys)
    print(`Press any key ${stepping ? 'for the next move' : 'to skip a pause'}, or q to stop.`, '');

  try {
    const told = history
      .map((game) => ({ at: game.updatedAt, lines: linesFor(game) }))
      .filter(({ lines }) => lines.length > 0);
    for (const [index, { at, lines }] of told.entries()) {
      const gap = at - (told[index - 1]?.at ?? at);
      const pause = realTime ? Math.min(gap / speed, LONGEST_PAUSE_MS) : 0;
      if (index > 0 && (stepping || pause > 0) && !(await stepper.wait(stepping ? undefined : pause)))
        return false;
      print(...lines);
    }
    return true;
  } finally {
    stepper.close();
  }
}

function linesFor({ decider, state, event, version, createdAt, updatedAt }: Game): string[] {
  const margin = `${`${version}`.padStart(3)} ${clock(updatedAt - createdAt).padStart(10)}  `;
  return decider.tell(state, event).map((line, index) => (index ? ' '.repeat(margin.length) : margin) + line);
}

/** As in 0:04.2, or 24:00:04.2. */
function clock(ms: number): string {
  const hours = Math.floor(ms / 3_600_000);
  const rest = new Date(ms % 3_600_000).toISOString().slice(14, 21);
  return hours > 0 ? `${hours}:${rest}` : rest.replace(/^0/, '');
}
