import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Connection, Statement } from '../database/database.js';
import type { Head, StoredEvent } from './domain/event.js';
import type { Correlation, Log, Sealed } from './domain/log.js';

/** A trigger refuses every UPDATE, DELETE and TRUNCATE. */
@Entity('events')
export class EventRow {
  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'events_pkey' })
  gameId!: string;
  @PrimaryColumn('integer', { primaryKeyConstraintName: 'events_pkey' })
  version!: number;
  @Column('text')
  type!: string;
  @Column('timestamptz', { name: 'occurred_at' })
  occurredAt!: string;
  @Column('jsonb')
  data!: object;
  @Column('text', { name: 'previous_hash', nullable: true })
  previousHash!: string | null;
  @Column('text')
  hash!: string;
  @Column('jsonb', { nullable: true })
  sealed!: Sealed | null;
}

/** SQL for a time as events have it. */
export function isoTime(column: string): string {
  return `to_char(${column} AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;
}

// One stream's events as one JSON value, which the driver reads far quicker than rows. Null if there are none.
const logSql = (sealed: string, versions = 'true'): string => `(
  SELECT json_agg(e) FROM (
    SELECT version, type, ${isoTime('occurred_at')} AS "occurredAt",
           data, previous_hash AS "previousHash", hash, ${sealed} AS sealed
    FROM events WHERE game_id = wanted.game_id AND ${versions} ORDER BY version
  ) e
) AS log`;

/** SQL for some of the events of the stream `wanted`, with no sealed data but their metadata. `logIn` reads it. */
export function publicLogSql(versions: string): string {
  return logSql(
    "CASE WHEN sealed ? 'metadata' THEN jsonb_build_object('metadata', sealed -> 'metadata') END",
    versions,
  );
}

const isWanted = (parameter: number): string =>
  `coalesce((SELECT type <> ALL ($${parameter}::text[]) FROM events WHERE game_id = wanted.game_id AND version = 1), true)`;

// The subqueries hide the lists' lengths. If Postgres saw them, it would plan the statement again for every call.
const READ_PUBLIC: Statement = {
  name: 'read_public',
  text: `
    SELECT game_id AS "streamId", ${publicLogSql('version > wanted.after')}
    FROM unnest((SELECT $1::uuid[]), (SELECT $2::integer[])) AS wanted (game_id, after)
    WHERE after > 0 OR ${isWanted(3)}`,
};
const READ_WHOLE: Statement = {
  name: 'read_whole',
  text: `
    SELECT game_id AS "streamId", ${logSql('sealed')}
    FROM unnest((SELECT $1::uuid[])) AS wanted (game_id) WHERE ${isWanted(2)}`,
};
const STILL_STORED = `coalesce(
  (SELECT version FROM events WHERE game_id = wanted.game_id AND version = known AND hash = head), 0
)`;
const READ_CHANGED: Statement = {
  name: 'read_changed',
  text: `
    SELECT game_id AS "streamId", ${logSql('sealed', `version > ${STILL_STORED}`)}, stored = 'erased' AS "isErased"
    FROM unnest((SELECT $1::uuid[]), (SELECT $2::text[]), (SELECT $3::integer[])) AS wanted (game_id, head, known), LATERAL (
      SELECT coalesce(
        (SELECT hash FROM events WHERE game_id = wanted.game_id ORDER BY version DESC LIMIT 1),
        (SELECT 'erased' FROM erasures WHERE game_id = wanted.game_id LIMIT 1)
      ) AS stored OFFSET 0
    ) AS last
    WHERE head IS DISTINCT FROM stored`,
};

export interface LogRow {
  readonly streamId: string;
  readonly log: readonly Omit<EventRow, 'gameId'>[] | null;
}

/** Each stream's events after the version given for it, with their metadata. A stream with none is left out. */
export async function readEvents(
  connection: Connection,
  after: ReadonlyMap<string, number>,
  unlessOpenedWith: readonly string[] = [],
): Promise<Map<string, Log>> {
  const rows = await connection.query<LogRow>(READ_PUBLIC, [
    [...after.keys()],
    [...after.values()],
    unlessOpenedWith,
  ]);
  return new Map(rows.filter(({ log }) => log).map((row) => [row.streamId, logIn(row)]));
}

/** Whole logs, with their sealed data. A stream that does not exist is left out. */
export async function readLogs(
  connection: Connection,
  streamIds: readonly string[],
  unlessOpenedWith: readonly string[] = [],
): Promise<Map<string, Log>> {
  const rows = await connection.query<LogRow>(READ_WHOLE, [streamIds, unlessOpenedWith]);
  return new Map(rows.filter(({ log }) => log).map((row) => [row.streamId, logIn(row)]));
}

/**
 * What follows each of these heads, or the whole log if that head is no longer stored. A stream that has not changed is
 * left out, unless it has been erased.
 */
export async function readChangedLogs(
  connection: Connection,
  heads: readonly Head[],
): Promise<Map<string, Log & { readonly isErased: boolean }>> {
  const rows = await connection.query<LogRow & { isErased: boolean | null }>(
    READ_CHANGED,
    (['streamId', 'headHash', 'version'] as const).map((column) => heads.map((head) => head[column])),
  );
  return new Map(rows.map((row) => [row.streamId, { isErased: row.isErased === true, ...logIn(row) }]));
}

const GONE: Statement = {
  name: 'gone',
  text: `
    SELECT game_id AS "streamId" FROM unnest($1::uuid[], $2::integer[], $3::text[]) AS seen (game_id, version, hash)
    WHERE hash IS DISTINCT FROM (SELECT hash FROM events WHERE game_id = seen.game_id AND version = seen.version)`,
};

/** The ids of the streams in which these events, once read, are no longer stored. */
export async function findGone(connection: Connection, events: readonly StoredEvent[]): Promise<Set<string>> {
  if (events.length === 0) return new Set();
  const columns = (['gameId', 'version', 'hash'] as const).map((column) =>
    events.map((event) => event[column]),
  );
  return new Set(
    (await connection.query<{ streamId: string }>(GONE, columns)).map(({ streamId }) => streamId),
  );
}

export async function readCorrelation(connection: Connection, event: StoredEvent): Promise<Correlation> {
  const sql = `SELECT sealed ->> 'correlationId' AS "correlationId" FROM events WHERE game_id = $1 AND version = $2 AND sealed ? 'correlationId'`;
  return (await connection.query<Correlation>(sql, [event.gameId, event.version]))[0] ?? {};
}

export function rowOf(event: StoredEvent, sealed: Sealed): EventRow {
  const { gameId, version, type, occurredAt, data, previousHash, hash } = event;
  return {
    gameId,
    version,
    type,
    occurredAt,
    data,
    previousHash,
    hash,
    sealed: Object.keys(sealed).length > 0 ? sealed : null,
  };
}

export function logIn({ streamId, log }: LogRow): Log {
  const events = (log ?? []).map(({ version, type, occurredAt, data, previousHash, hash }) => ({
    gameId: streamId,
    version,
    type,
    occurredAt,
    data,
    previousHash,
    hash,
  }));
  return { events, sealed: (log ?? []).map(({ sealed }) => sealed ?? {}) };
}
