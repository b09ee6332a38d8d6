import { Injectable } from '@nestjs/common';
import { onlyRow, type Connection } from '../../database/database.js';
import type { Log } from '../domain/log.js';
import type { Stream } from '../domain/stream.js';
import { logIn, publicLogSql, type LogRow } from '../event-log.js';
import { HEAD_POSITION } from '../feed/feed-sql.js';
import { StreamTypes } from '../stream-types.js';
import { isProjection, passesFilter, type AnySubscriber } from './subscriber.js';

export const POSITIONS_PER_BATCH = 1000;
// An event comes with its stream's state, so all before it is read too. A batch ends once it has read so many.
const EVENTS_PER_BATCH = 20_000;

/** What a position holds for a subscriber: an erasure, an event as its stream stood then, or why that is not known. */
export type Delivery = { readonly position: number; readonly streamId: string } & (
  { readonly erasedType: string } | { readonly stream: Stream } | { readonly failure: unknown }
);

/** What a subscriber wants of a range of positions. */
export interface FeedRange {
  /** The range's last position. */
  readonly end: number;
  /** The feed's last position. */
  readonly head: number;
  readonly deliveries: readonly Delivery[];
}

interface Wanted {
  readonly position: number;
  readonly version: number;
}

interface Found {
  readonly head: number;
  /** The first position that was left for another batch. */
  readonly cut: number | null;
  readonly erased: readonly { position: number; streamId: string; openedWith: string }[];
  readonly changed: readonly (LogRow & { wanted: Wanted[] })[];
}

// One statement, so that an erasure is seen together with the loss of its events. Its subqueries keep one plan.
const readOf = (positions: string): string => `
  WITH range AS MATERIALIZED (SELECT * FROM feed WHERE ${positions}), passing AS MATERIALIZED (
    SELECT position, game_id, version FROM range r
    WHERE CASE WHEN ${passesFilter('(SELECT type FROM events WHERE game_id = r.game_id AND version = r.version)', '$1', '$2::text[]')}
      THEN NOT EXISTS (SELECT FROM erasures WHERE game_id = r.game_id AND position >= r.position)
    END
  ), cut AS MATERIALIZED (
    SELECT min(first) AS position FROM (
      SELECT min(position) AS first, sum(max(version)) OVER (ORDER BY min(position)) - max(version) AS read_before
      FROM passing GROUP BY game_id
    ) streams WHERE read_before >= ${EVENTS_PER_BATCH}
  )
  SELECT ${HEAD_POSITION}::float8 AS head, (TABLE cut)::float8 AS cut, (
    SELECT coalesce(json_agg(e), '[]') FROM (
      SELECT position, game_id AS "streamId", opened_with AS "openedWith" FROM range
      WHERE position = ANY (ARRAY(SELECT position FROM erasures WHERE ${positions}))
    ) e
  ) AS erased, (
    SELECT coalesce(json_agg(c), '[]') FROM (
      SELECT game_id AS "streamId", events AS wanted, ${publicLogSql('version <= wanted.last')} FROM (
        SELECT game_id, max(version) AS last, json_agg(passing) AS events FROM passing
        WHERE (position >= (TABLE cut)) IS NOT TRUE GROUP BY game_id
      ) wanted
    ) c
  ) AS changed`;
const READ_RANGE = readOf('position > $3 ORDER BY position LIMIT $4');
const READ_POSITIONS = readOf('position = ANY ($3::bigint[])');

/** Reads the feed for subscribers, who unlike outside readers are given folded streams, with their metadata. */
@Injectable()
export class BatchReader {
  constructor(private readonly types: StreamTypes) {}

  /** Up to so many positions after a checkpoint. */
  async read(
    connection: Connection,
    subscriber: AnySubscriber,
    from: number,
    positions: number,
  ): Promise<FeedRange> {
    const { head, cut, deliveries } = await this.find(connection, subscriber, READ_RANGE, [from, positions]);
    // Positions have no gaps.
    const end = Math.min(from + positions, head, (cut ?? Infinity) - 1);
    return { head, end, deliveries: deliveries.filter(({ position }) => position <= end) };
  }

  /** Some positions of one stream. */
  async readAgain(
    connection: Connection,
    subscriber: AnySubscriber,
    positions: readonly number[],
  ): Promise<Delivery[]> {
    return (await this.find(connection, subscriber, READ_POSITIONS, [positions])).deliveries;
  }

  private async find(
    connection: Connection,
    subscriber: AnySubscriber,
    sql: string,
    values: unknown[],
  ): Promise<Pick<Found, 'head' | 'cut'> & { deliveries: Delivery[] }> {
    const { types, withMetadata } = subscriber.filter;
    const { head, cut, erased, changed } = onlyRow(
      await connection.query<Found>(sql, [types, withMetadata, ...values]),
    );
    const deliveries: Delivery[] = [
      ...erased.map(({ openedWith, ...place }) => ({ erasedType: this.types.kindOf(openedWith), ...place })),
      ...changed.flatMap((row) => this.fold(row.streamId, logIn(row), row.wanted, isProjection(subscriber))),
    ];
    return { head, cut, deliveries: deliveries.sort((a, b) => a.position - b.position) };
  }

  private fold(streamId: string, log: Log, wanted: readonly Wanted[], isAudited: boolean): Delivery[] {
    try {
      const history = new Map(this.types.fold(log).map((stream) => [stream.version, stream]));
      if (isAudited) this.types.refuseFaulty(log.events);
      return wanted.flatMap(({ position, version }) => {
        const stream = history.get(version);
        return stream ? { position, streamId, stream } : [];
      });
    } catch (failure) {
      return wanted.map(({ position }) => ({ position, streamId, failure }));
    }
  }
}
