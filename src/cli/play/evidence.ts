import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readStreamId } from '../../event-sourcing/domain/stream-id.js';
import { readParsedTranscript } from '../../games/domain/transcript.js';
import type { CowbellClient } from '../../lib/client.js';
import { asciiJson } from '../output.js';

// The player may be leaving because the server is away.
const TIMEOUT_MS = 3000;

/**
 * Writes the game's log, as the site now gives it, with the receipts that the site gave during play. Gives the file.
 * The receipts are written even if the log cannot be had.
 */
export async function saveEvidence(
  client: CowbellClient,
  folder: string,
  gameId: string,
  receipts: readonly string[],
): Promise<string> {
  // The id is the server's, and must not name a path.
  const name = join(folder, `cowbell-${readStreamId(gameId) ?? 'game'}`);
  const once = { signal: AbortSignal.timeout(TIMEOUT_MS), shouldRetry: () => false };
  const evidence = await Promise.all([
    client.transcript(gameId, once),
    client.keys(once).catch(() => undefined),
  ])
    .then(([transcript, jwks]) => ({ ...readParsedTranscript(transcript), receipts, jwks }))
    .catch(() => null);
  const file = evidence ? `${name}-evidence.json` : `${name}-receipts.txt`;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await writeFile(file, evidence ? asciiJson(evidence) : `${receipts.join('\n')}\n`);
  return file;
}
