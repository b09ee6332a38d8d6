import { createReadStream } from 'node:fs';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { BadBackup } from '../admin/backup-format.js';
import { fileTrouble } from './transcript-file.js';

// A line is one game, and the longest game takes under a tenth of this.
const LONGEST_LINE = 2 ** 21;

/** The lines of a file, or of standard input for `-`: plain or gzipped, in UTF-8 or, from PowerShell, UTF-16. */
export async function* linesOf(file: string): AsyncGenerator<string> {
  try {
    let [start, bytes] = await peek(file === '-' ? process.stdin : createReadStream(file));
    if (start === '1f8b')
      [start, bytes] = await peek(pipeline(Readable.from(bytes), createGunzip(), () => undefined));
    const decoder = new TextDecoder({ fffe: 'utf-16le', feff: 'utf-16be' }[start] ?? 'utf-8');

    let rest = '';
    for await (const chunk of bytes) {
      const text = rest + decoder.decode(chunk, { stream: true });
      // A last CR may be half of a CRLF.
      const lines = text.split(/\r\n|\n|\r(?!$)/);
      rest = lines.pop() ?? '';
      yield* lines;
      if (rest.length > LONGEST_LINE)
        throw new BadBackup('It has a line that is too long for a Cowbell backup.');
    }
    rest += decoder.decode();
    if (rest !== '') yield rest;
  } catch (error) {
    if (error instanceof BadBackup) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    throw new BadBackup(
      code?.startsWith('Z_')
        ? `Its compression is damaged: ${message}.`
        : `It cannot be read: ${fileTrouble(error)}.`,
    );
  }
}

/** A stream's first two bytes in hex, and the whole of it. */
async function peek(stream: AsyncIterable<Buffer>): Promise<[string, AsyncIterable<Buffer>]> {
  const chunks = stream[Symbol.asyncIterator]();
  let start = Buffer.alloc(0);
  while (start.length < 2) {
    const step = await chunks.next();
    if (step.done) break;
    start = Buffer.concat([start, step.value]);
  }
  async function* whole(): AsyncGenerator<Buffer> {
    yield start;
    yield* { [Symbol.asyncIterator]: () => chunks };
  }
  return [start.toString('hex', 0, 2), whole()];
}
