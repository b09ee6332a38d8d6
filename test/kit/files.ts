import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** The path of a transcript that every release must verify. */
export const kept = (kind) => resolve(`test/transcripts/${kind}.json`);

export const eventsOf = (kind) => JSON.parse(readFileSync(kept(kind), 'utf8')).events;

/** Writes a scratch file, and gives its path. */
export function saved(contents, name = `${randomUUID()}.json`) {
  const path = `${process.env.COWBELL_TEST_SCRATCH}/${name}`;
  writeFileSync(path, contents);
  return path;
}

export const savedLog = (events) => saved(JSON.stringify({ format: 'cowbell-transcript/1', events }));
