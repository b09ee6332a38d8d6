import type { Readable } from 'node:stream';
import { getSystemErrorMap } from 'node:util';

/** As in "no such file or directory". */
export function fileErrorText(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

export function nameOf(file: string): string {
  return file === '-' ? 'standard input' : file;
}

export function cannotRead(file: string, why: string): string {
  return `${nameOf(file)}: cannot be read. ${why}`;
}

/** Stops soon after the limit, so that a source with no end is refused as quickly as any other. */
export async function readUpTo(source: Readable, limit: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of source as AsyncIterable<Uint8Array>) {
    chunks.push(chunk);
    if ((size += chunk.length) > limit) break;
  }
  return Buffer.concat(chunks);
}
