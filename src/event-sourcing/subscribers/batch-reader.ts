import { Injectable } from '@nestjs/common';
import { onlyRow, type Connection } from '../../database/database.js';
import { latest, type Stream } from '../domain/stream.js';
import { logIn, publicLogSql, type LogRow } from '../event-log.js';
import { HEAD_POSITION } from '../feed/feed-sql.js';
import { StreamTypes } from '../stream-types.js';
import type { Batch, EventFilter } from './subscriber.js';

export const POSITIONS_PER_BATCH = 1000;

/** What a subscriber wants of a range of positions. */
export interface FeedRange {
  /** The range's last position. */
  readonly end: number;
  /** The feed's last position. */
  readonly head: number;
  /** The part of the range that follows a position. */
  after(position: number): Batch;
}

interface Found {
  readonly head: number;
  readonly erased: readonly { position: number; streamId: string; openedWith: string }[];
  readonly changed: readonly (LogRow & { position: number })[];
}

// One statement, so that an erasure is seen together with the loss of its events. Its subqueries keep one plan.
const READ = `
  WITH range AS MATERIALIZED (SELECT * FROM feed WHERE position > $1 ORDER BY position LIMIT $2)
  SELECT ${HEAD_POSITION}::float8 AS head, (
    SELECT coalesce(json_agg(e ORDER BY position), '[]') FROM (
      SELECT position, game_id AS "streamId", opened_with AS "openedWith" FROM range
      WHERE position = ANY (ARRAY(SELECT position FROM erasures WHERE position > $1 ORDER BY position LIMIT $2))
    ) e
  ) AS erased, (
    SELECT coalesce(json_agg(c ORDER BY position), '[]') FROM (
      SELECT position, game_id AS "streamId", ${publicLogSql('version <= wanted.version')} FROM range wanted
      WHERE CASE WHEN (SELECT type = ANY ($3) FROM events WHERE game_id = wanted.game_id AND version = wanted.version)
        THEN ($4::text[] IS NULL OR (SELECT sealed -> 'metadata' ?| $4 FROM events WHERE game_id = wanted.game_id AND version = 1))
          AND NOT EXISTS (SELECT FROM erasures WHERE game_id = wanted.game_id AND position >= wanted.position)
      END
    ) c
  ) AS changed`;

/** Reads the feed for subscribers, who unlike outside readers are given folded streams, with their metadata. */
@Injectable()
export class BatchReader {
  constructor(private readonly types: StreamTypes) {}

  async read(
    connection: Connection,
    filter: EventFilter,
    from: number,
    positions: number,
  ): Promise<FeedRange> {
    const { head, erased, changed } = onlyRow(
      await connection.query<Found>(READ, [from, positions, filter.types, filter.withMetadata]),
    );
    const after = (start: number): Batch => ({
      erased: erased
        .filter(({ position }) => position > start)
        .map(({ streamId, openedWith }) => ({ streamId, streamType: this.types.kindOf(openedWith) })),
      changed: onceEach(
        changed.filter(({ position }) => position > start).map((row) => latest(this.types.fold(logIn(row)))),
      ),
    });
    // Positions have no gaps.
    return { head, end: Math.min(from + positions, head), after };
  }
}

function onceEach(streams: readonly Stream[]): Stream[] {
  return [...new Map(streams.map((stream) => [`${stream.streamId} ${stream.version}`, stream])).values()];
}
