import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { GameEvent } from '../rules/chain.js';
import type { Role } from '../rules/decider.js';
import type { SealedSecrets } from '../rules/vault.js';
import type { Connection, Statement } from './database.js';

/** What is kept beside a command's first event, and is neither hashed nor shown. This is a stored format. */
export interface Sealed extends SealedSecrets {
  /** The roles of the tokens that the command gave out, by the tokens' hashes. */
  readonly tokens?: Readonly<Record<string, Role>>;
  /** How to know the command again: hashes of its id and its input, and how many events it made. */
  readonly command?: { readonly id: string; readonly input: string; readonly events: number };
}

/** A game's whole log. `sealed[i]` belongs to `events[i]`. */
export interface Log {
  readonly events: readonly GameEvent[];
  readonly sealed: readonly Sealed[];
}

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
  occurredAt!: Date;
  @Column('jsonb')
  data!: object;
  @Column('text', { name: 'previous_hash', nullable: true })
  previousHash!: string | null;
  @Column('text')
  hash!: string;
  @Column('jsonb', { nullable: true })
  sealed!: Sealed | null;
}

// The lateral join with its own ORDER BY keeps this to one index scan for each game, whatever the planner guesses.
const read = (name: string, sealed: string): Statement => ({
  name,
  text: `
    SELECT e.game_id AS "gameId", e.version, e.type, e.occurred_at AS "occurredAt", e.data,
           e.previous_hash AS "previousHash", e.hash, ${sealed} AS sealed
    FROM unnest($1::uuid[], $2::integer[]) AS wanted (game_id, after),
    LATERAL (SELECT * FROM events WHERE game_id = wanted.game_id AND version > wanted.after ORDER BY version) e`,
});
const READ_PUBLIC = read('read_public', 'NULL');
const READ_SEALED = read('read_sealed', 'e.sealed');

export type Reader = Pick<Connection, 'query'>;

/** Each game's events after the version given for it. A game with none is left out. */
export async function readEvents(
  reader: Reader,
  after: ReadonlyMap<string, number>,
): Promise<Map<string, GameEvent[]>> {
  const rows = await reader.query<EventRow>(READ_PUBLIC, [[...after.keys()], [...after.values()]]);
  return new Map(Array.from(byGame(rows), ([gameId, log]) => [gameId, log.map(publicPart)]));
}

/** Whole logs, with their sealed data. A game that does not exist is left out. */
export async function readLogs(reader: Reader, gameIds: readonly string[]): Promise<Map<string, Log>> {
  const rows = await reader.query<EventRow>(READ_SEALED, [gameIds, gameIds.map(() => 0)]);
  return new Map(
    Array.from(byGame(rows), ([gameId, log]) => [
      gameId,
      { events: log.map(publicPart), sealed: log.map(({ sealed }) => sealed ?? {}) },
    ]),
  );
}

const GONE: Statement = {
  name: 'gone',
  text: `
    SELECT game_id AS "gameId" FROM unnest($1::uuid[], $2::integer[], $3::text[]) AS seen (game_id, version, hash)
    WHERE hash IS DISTINCT FROM (SELECT hash FROM events WHERE game_id = seen.game_id AND version = seen.version)`,
};

/** The ids of the games in which these events, once read, are no longer stored. */
export async function findGone(reader: Reader, events: readonly GameEvent[]): Promise<Set<string>> {
  if (events.length === 0) return new Set();
  const columns = (['gameId', 'version', 'hash'] as const).map((column) =>
    events.map((event) => event[column]),
  );
  return new Set((await reader.query<{ gameId: string }>(GONE, columns)).map(({ gameId }) => gameId));
}

export function rowOf(event: GameEvent, sealed: Sealed): EventRow {
  return {
    ...event,
    occurredAt: new Date(event.occurredAt),
    sealed: Object.keys(sealed).length > 0 ? sealed : null,
  };
}

function publicPart({ gameId, version, type, occurredAt, data, previousHash, hash }: EventRow): GameEvent {
  return { gameId, version, type, occurredAt: occurredAt.toISOString(), data, previousHash, hash };
}

function byGame(rows: readonly EventRow[]): Map<string, EventRow[]> {
  const games = new Map<string, EventRow[]>();
  for (const row of rows) {
    const log = games.get(row.gameId);
    if (log) log.push(row);
    else games.set(row.gameId, [row]);
  }
  return games;
}
