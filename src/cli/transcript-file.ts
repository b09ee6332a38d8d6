import { createReadStream } from 'node:fs';
import { Unreadable } from '../games/domain/saved-json.js';
import {
  LARGEST_TOURNAMENT_BYTES,
  readAnyTranscript,
  type AnyTranscript,
} from '../tournaments/domain/transcript.js';
import { fileErrorText, readUpTo } from './files.js';

/** `-` is standard input. */
export async function readTranscriptFile(file: string): Promise<AnyTranscript> {
  const bytes = await readUpTo(
    file === '-' ? process.stdin : createReadStream(file),
    LARGEST_TOURNAMENT_BYTES,
  ).catch((error: unknown) =>
    Promise.reject(new Unreadable(`It cannot be opened: ${fileErrorText(error)}.`)),
  );
  return readAnyTranscript(bytes);
}
