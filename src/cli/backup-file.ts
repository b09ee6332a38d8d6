import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { DecodeStream } from 'encoding-sniffer';
import gunzipMaybe from 'gunzip-maybe';
import split from 'split2';
import { BadBackup } from '../admin/backup-format.js';
import { fileErrorText } from './files.js';

// A line is one stream. The longest that the rules allow is a tournament's, of about 17 MiB.
const LONGEST_LINE = 20 * 2 ** 20;
// A line is searched again for each chunk of it.
const CHUNK = 2 ** 20;
// A last CR may be half of a CRLF.
const LINE_END = /\r\n|\n|\r(?!$)/;

/** The lines of a file, or of standard input for `-`: plain or gzipped, in UTF-8 or, from PowerShell, UTF-16. */
export async function* linesOf(file: string): AsyncGenerator<string> {
  try {
    yield* pipeline(
      file === '-' ? process.stdin : createReadStream(file, { highWaterMark: CHUNK }),
      gunzipMaybe(),
      new DecodeStream({ transportLayerEncodingLabel: 'utf-8' }),
      split(LINE_END, String, { maxLength: LONGEST_LINE }),
      () => undefined,
    );
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (message === 'maximum buffer reached')
      throw new BadBackup('It has a line that is too long for a Cowbell backup.');
    throw new BadBackup(
      code?.startsWith('Z_')
        ? `Its compression is damaged: ${message}.`
        : `It cannot be read: ${fileErrorText(error)}.`,
    );
  }
}
