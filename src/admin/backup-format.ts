import { createHash } from 'node:crypto';
import * as v from 'valibot';
import type { Log } from '../event-sourcing/domain/log.js';
import { STREAM_ID } from '../event-sourcing/domain/stream-id.js';

// A stored format, described in docs/backup.md.

const VERSION = 1;
const HEADER = JSON.stringify({ format: `cowbell-backup/${VERSION}` });
const ANY_HEADER = /^\{\s*"format"\s*:\s*"cowbell-backup\/(\d{1,9})"/;
const CHECKED = /^\{"check":"([0-9a-f]{64})",(.*)$/s;

// Whatever was stored: judging it is the audit's work.
const stored = v.custom<object>((value) => value !== undefined);
const EVENT = v.object({
  gameId: v.pipe(v.string(), v.regex(new RegExp(`^${STREAM_ID}$`))),
  version: v.pipe(v.number(), v.integer()),
  type: v.string(),
  occurredAt: v.pipe(v.string(), v.isoTimestamp()),
  data: stored,
  previousHash: v.nullable(v.string()),
  hash: v.string(),
});
const LINE = v.union([
  v.object({ games: v.number() }),
  v.pipe(
    v.object({ events: v.pipe(v.array(EVENT), v.nonEmpty()), sealed: v.array(stored) }),
    v.check(
      ({ events, sealed }) =>
        sealed.length === events.length && events.every(({ gameId }) => gameId === events[0]?.gameId),
    ),
  ),
]);

/** Why a file cannot be restored. */
export class BadBackup extends Error {}

/** A backup's lines, from games in the order of their ids. */
export async function* writeBackup(logs: AsyncIterable<Log>): AsyncGenerator<string> {
  let check = '';
  const line = (fields: object): string => {
    // ASCII alone comes through a shell's redirection unharmed, whatever its code page.
    const rest = JSON.stringify(fields)
      .slice(1)
      .replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
    check = checkOf(check, rest);
    return `{"check":"${check}",${rest}\n`;
  };
  let games = 0;
  yield `${HEADER}\n`;
  for await (const { events, sealed } of logs) {
    games++;
    yield line({ events, sealed });
  }
  yield line({ games });
}

/** The games in a backup's lines. Each has been checked when it is given, but only the end shows that all are there. */
export async function* readBackup(lines: AsyncIterable<string>): AsyncGenerator<Log> {
  let check: string | undefined;
  let [number, games, lastId, ended] = [0, 0, '', false];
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
    check = checkOf(check, rest);
    const fields = claimed === check && !ended ? parse(`{${rest}`) : null;
    if (!fields) throw damaged();
    if ('games' in fields) {
      if (fields.games !== games) throw damaged();
      ended = true;
      continue;
    }
    if (idOf(fields) <= lastId) throw damaged();
    lastId = idOf(fields);
    games++;
    yield fields;
  }
  if (check === undefined) throw new BadBackup('It is empty.');
  if (!ended) throw new BadBackup(`It is cut short, after line ${number}.`);
}

export function idOf({ events }: Log): string {
  return events[0]?.gameId ?? '';
}

function checkHeader(line: string): void {
  const version = Number(ANY_HEADER.exec(line)?.[1]);
  if (version > VERSION) throw new BadBackup('It was written by a newer release. Upgrade Cowbell.');
  if (line !== HEADER) throw new BadBackup(`It is not a Cowbell backup, whose first line is ${HEADER}.`);
}

function checkOf(previous: string, rest: string): string {
  return createHash('sha256').update(previous).update(rest).digest('hex');
}

function parse(json: string): v.InferOutput<typeof LINE> | null {
  try {
    return v.parse(LINE, JSON.parse(json));
  } catch {
    return null;
  }
}
