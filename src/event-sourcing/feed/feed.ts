import { Injectable } from '@nestjs/common';
import { Database, onlyRow } from '../../database/database.js';
import type { Correlation } from '../domain/log.js';
import { isoTime } from '../event-log.js';
import { isShown } from '../hidden-streams.js';
import { StreamTypes } from '../stream-types.js';
import { cursorOf, diverged, positionOf, type Place } from './cursor.js';
import * as sql from './feed-sql.js';
import { stillSequencing } from './sequencer.js';

export const STREAM_ERASED = 'StreamErased';

/** An event at its position, or the erasure of a stream. It holds no secret of a game. */
export interface FeedEntry {
  readonly cursor: string;
  readonly position: number;
  readonly streamId: string;
  readonly streamType: string;
  readonly version: number;
  readonly type: string;
  readonly occurredAt: string;
  readonly data: unknown;
  readonly previousHash: string | null;
  readonly hash: string;
  readonly isListed: boolean;
  /** What is stored beside it, with codes and keys' hashes. Null for an erasure, and with `listedOnly`. */
  readonly stored: (Correlation & { readonly metadata?: object }) | null;
}

export interface FeedPage {
  readonly entries: readonly FeedEntry[];
  /** Past the entries, and past whatever the filter hid after them. */
  readonly endCursor: string;
  readonly hasNextPage: boolean;
  readonly headCursor: string;
}

export interface FeedFilter {
  /** It also leaves out what is hidden now, but no erasure. */
  readonly listedOnly: boolean;
  /** Only events of these types, beside erasures. */
  readonly types?: readonly string[];
}

/** Where a reader starts who wants only what is committed from now on. */
export interface Present {
  readonly cursor: string;
  /** Whether an entry after the cursor was committed already, and only lacked its position. */
  readonly isPast: (entry: FeedEntry) => boolean;
}

// A page may be short, so that a long run of hidden entries cannot make one request slow.
const MOST_SCANNED = 20_000;

type Row = Place & Omit<FeedEntry, 'cursor' | 'streamType'> & { readonly openedWith: string };

const placeAt = (position: string): string =>
  `(SELECT to_json(p) FROM (SELECT position, checksum FROM feed WHERE position = ${position}) p)`;

const STORED = ['correlationId', 'causationId', 'metadata'].map((key) => `'${key}', sealed -> '${key}'`);

// One statement, so that all its parts see one moment. Its subqueries keep one plan, whatever the statistics say.
const READ = `
  SELECT ${placeAt('$1')} AS after, ${placeAt(`$1 + ${MOST_SCANNED}`)} AS horizon, ${sql.HEAD_PLACE} AS head, (
    SELECT coalesce(json_agg(entry), '[]') FROM (
      SELECT f.position, checksum, f.game_id AS "streamId", opened_with AS "openedWith", listed AS "isListed", f.version, e.*
      FROM (SELECT * FROM feed WHERE position > $1 ORDER BY position LIMIT ${MOST_SCANNED}) f, LATERAL (
        SELECT type, ${isoTime('occurred_at')} AS "occurredAt", data, previous_hash AS "previousHash", hash,
               CASE WHEN NOT $3 THEN json_strip_nulls(json_build_object(${STORED.join()})) END AS stored
        FROM events WHERE game_id = f.game_id AND version = f.version AND ($4::text[] IS NULL OR type = ANY ($4))
          AND f.position NOT IN (SELECT position FROM erasures WHERE position BETWEEN $1 AND $1 + ${MOST_SCANNED})
          AND (NOT $3 OR ${isShown('f.game_id')})
        UNION ALL
        SELECT '${STREAM_ERASED}', ${isoTime('erased_at')}, '{}', NULL, hash, NULL FROM erasures WHERE position = f.position
        LIMIT 1
      ) e
      WHERE (listed OR NOT $3)
        AND NOT (
          EXISTS (SELECT FROM erasures WHERE position > $1)
          AND EXISTS (SELECT FROM erasures WHERE game_id = f.game_id AND position > f.position)
        )
      ORDER BY f.position LIMIT $2
    ) entry
  ) AS rows`;

const PRESENT = `
  SELECT ${sql.HEAD_PLACE} AS head, ${sql.IS_BACKFILLING} AS "isBackfilling",
         ARRAY(SELECT game_id || ' ' || version FROM ${sql.OUTBOX_EVENTS} o LIMIT ${MOST_SCANNED}) AS unsequenced`;

/** Reads all streams' events in one order. It sees only what the `Sequencer` has given a position. */
@Injectable()
export class Feed {
  constructor(
    private readonly database: Database,
    private readonly types: StreamTypes,
  ) {}

  /** Up to `limit` entries after a cursor. Refuses a cursor that is not of this database's order. */
  async read(cursor: string, limit: number, { listedOnly, types }: FeedFilter): Promise<FeedPage> {
    const position = positionOf(cursor);
    const { after, horizon, head, rows } = onlyRow(
      await this.database.query<Record<'after' | 'horizon' | 'head', Place | null> & { rows: Row[] }>(READ, [
        position,
        limit + 1,
        listedOnly,
        types,
      ]),
    );
    if (cursorOf(after) !== cursor) throw diverged(position);

    const entries = rows.slice(0, limit).map((row) => this.entryOf(row));
    const end = (rows.length > limit ? rows[limit - 1] : horizon) ?? head;
    const endCursor = cursorOf(end);
    const headCursor = cursorOf(head);
    return { entries, endCursor, hasNextPage: endCursor !== headCursor, headCursor };
  }

  async present(): Promise<Present> {
    const { head, isBackfilling, unsequenced } = onlyRow(
      await this.database.query<{ head: Place | null; isBackfilling: boolean; unsequenced: string[] }>(
        PRESENT,
      ),
    );
    if (isBackfilling) throw stillSequencing();
    const past = new Set(unsequenced);
    return {
      cursor: cursorOf(head),
      isPast: ({ streamId, version }) => past.has(`${streamId} ${version}`),
    };
  }

  private entryOf(row: Row): FeedEntry {
    return Object.assign(row, { cursor: cursorOf(row), streamType: this.types.kindOf(row.openedWith) });
  }
}
