import * as v from 'valibot';
import { idOf, type Log } from '../event-sourcing/domain/log.js';
import { sha256 } from '../event-sourcing/domain/sha256.js';
import { STREAM_ID } from '../event-sourcing/domain/stream-id.js';
import { escaped } from '../games/domain/printable.js';
import { KEY_TEXT } from '../receipts/domain/public-key.js';
import type { StoredKey } from '../receipts/signing-key.js';

// A stored format, described in docs/backup.md.

const NEWEST = 2;
const headerOf = (version: number): string => JSON.stringify({ format: `cowbell-backup/${version}` });
const ANY_HEADER = /^\{\s*"format"\s*:\s*"cowbell-backup\/(\d{1,9})"/;
const CHECKED = /^\{"check":"([0-9a-f]{64})",(.*)$/s;

// Whatever was stored: judging it is the audit's work.
const stored = v.custom<object>((value) => value !== undefined);
const ID = v.pipe(v.string(), v.regex(new RegExp(`^${STREAM_ID}$`)));
const WHOLE = v.pipe(v.number(), v.integer());
const TIME = v.pipe(v.string(), v.isoTimestamp());
const EVENT = v.object({
  gameId: ID,
  version: WHOLE,
  type: v.string(),
  occurredAt: TIME,
  data: stored,
  previousHash: v.nullable(v.string()),
  hash: v.string(),
});
const FEED_ROW = v.object({
  position: v.nullable(WHOLE),
  streamId: ID,
  version: WHOLE,
  listed: v.boolean(),
  openedWith: v.string(),
  checksum: v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/)),
  erasure: v.nullable(v.object({ hash: v.string(), erasedAt: TIME })),
});
const KEY_HALF = v.pipe(v.string(), v.regex(KEY_TEXT));
const FLAG = v.optional(v.boolean());
const KEY = v.object({ publicKey: KEY_HALF, privateKey: v.nullable(KEY_HALF), retired: FLAG, inFile: FLAG });
const LINE = v.union([
  v.object({ games: v.number() }),
  v.object({ feed: v.array(FEED_ROW) }),
  v.object({ keys: v.array(KEY) }),
  v.pipe(
    v.object({ events: v.pipe(v.array(EVENT), v.nonEmpty()), sealed: v.array(stored) }),
    v.check(
      ({ events, sealed }) =>
        sealed.length === events.length && events.every(({ gameId }) => gameId === events[0]?.gameId),
    ),
  ),
]);

export type FeedRow = v.InferOutput<typeof FEED_ROW>;

/** First each stream's log, in the order of their ids. Then, from format 2 on, the feed in its order, and the site's keys. */
export type BackupPart =
  Log | { readonly feed: readonly FeedRow[] } | { readonly keys: readonly StoredKey[] };

/** Why a file cannot be restored. */
export class BadBackup extends Error {}

/** A backup's lines. */
export async function* writeBackup(version: 1 | 2, parts: AsyncIterable<BackupPart>): AsyncGenerator<string> {
  let check = '';
  const line = (fields: object): string => {
    // ASCII alone comes through a shell's redirection unharmed, whatever its code page.
    const rest = JSON.stringify(fields)
      .slice(1)
      .replace(/[^ -~]/g, escaped);
    check = sha256(check + rest);
    return `{"check":"${check}",${rest}\n`;
  };
  let games = 0;
  yield `${headerOf(version)}\n`;
  for await (const part of parts) {
    if ('events' in part) games++;
    yield line('events' in part ? { events: part.events, sealed: part.sealed } : part);
  }
  yield line({ games });
}

/** The parts in a backup's lines. Each has been checked when it is given, but only the end shows that all are there. */
export async function* readBackup(lines: AsyncIterable<string>): AsyncGenerator<BackupPart> {
  let check: string | undefined;
  let number = 0;
  let games = 0;
  let lastId = '';
  let lastPosition = 0;
  let ended = false;
  const damaged = (): BadBackup => new BadBackup(`It is damaged at line ${number}.`);
  for await (const typed of lines) {
    number++;
    const line = typed.trim();
    if (line === '') continue;
    if (check === undefined) {
      checkHeader(line);
      check = '';
      continue;
    }
    const [, claimed, rest = ''] = CHECKED.exec(line) ?? [];
    check = sha256(check + rest);
    const fields = claimed === check && !ended ? parse(`{${rest}`) : null;
    if (!fields) throw damaged();
    if ('games' in fields) {
      if (fields.games !== games) throw damaged();
      ended = true;
      continue;
    }
    if ('feed' in fields) {
      for (const { position, erasure } of fields.feed)
        if (position === null ? !erasure : position !== ++lastPosition) throw damaged();
    } else if ('events' in fields) {
      if (idOf(fields) <= lastId) throw damaged();
      lastId = idOf(fields);
      games++;
    }
    yield fields;
  }
  if (check === undefined) throw new BadBackup('It is empty.');
  if (!ended) throw new BadBackup(`It is cut short, after line ${number}.`);
}

function checkHeader(line: string): void {
  const version = Number(ANY_HEADER.exec(line)?.[1]);
  if (version > NEWEST) throw new BadBackup('It was written by a newer release. Upgrade Cowbell.');
  if (line !== headerOf(version) || version < 1)
    throw new BadBackup(`It is not a Cowbell backup, whose first line is ${headerOf(NEWEST)}.`);
}

function parse(json: string): v.InferOutput<typeof LINE> | null {
  try {
    return v.parse(LINE, JSON.parse(json));
  } catch {
    return null;
  }
}
