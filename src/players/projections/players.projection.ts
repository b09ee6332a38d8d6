import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { Database, type Statement } from '../../database/database.js';
import { isOfType, type Stream } from '../../event-sourcing/domain/stream.js';
import { InlineProjection, type Projection } from '../../event-sourcing/projection.js';
import { SharedRun } from '../../event-sourcing/shared-run.js';
import { playerDecider } from '../domain/decider.js';
import { keyHashesOf } from '../domain/key.js';
import { playerView, type PlayerView } from '../views.js';

@Entity('players')
@Index('players_by_key', ['keyHash'])
@Index('players_by_replaced_key', ['replacedKeyHash'], { where: 'replaced_key_hash IS NOT NULL' })
export class PlayerRow {
  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'players_pkey' })
  id!: string;

  @Column('text')
  name!: string;

  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;

  @Column('text', { name: 'key_hash' })
  keyHash!: string;

  @Column('text', { name: 'replaced_key_hash', nullable: true })
  replacedKeyHash!: string | null;
}

const FIND =
  'SELECT game_id AS id, name, created_at AS "createdAt" FROM players WHERE game_id = ANY ($1::uuid[])';
const FIND_REPLACED = 'SELECT game_id AS id FROM players WHERE replaced_key_hash = $1';
// The subquery hides the list's length. If Postgres saw it, it would plan the statement again for every call.
const FIND_KEYS: Statement = {
  name: 'find_keys',
  text: `
    SELECT hash, (SELECT game_id FROM players WHERE key_hash = hash LIMIT 1) AS id
    FROM unnest((SELECT $1::text[])) AS hash`,
};

/** Each player's present name and key. */
@InlineProjection(PlayerRow)
export class PlayersProjection implements Projection<PlayerRow> {
  private readonly wantedKeys = new Set<string>();
  private readonly keyLookups = new SharedRun(() => this.lookUpKeys());

  constructor(private readonly database: Database) {}

  rows(player: Stream): PlayerRow[] {
    return isOfType(player, playerDecider) ? [{ ...playerView(player), ...keyHashesOf(player) }] : [];
  }

  /** Those who do not exist are left out. */
  find(playerIds: readonly string[]): Promise<PlayerView[]> {
    return this.database.query(FIND, [playerIds]);
  }

  /** No key is cached, so a replaced one ends at once on every node. Requests that arrive together share a query. */
  async idByKey(keyHash: string): Promise<string | null> {
    this.wantedKeys.add(keyHash);
    return (await this.keyLookups.next()).get(keyHash) ?? null;
  }

  async idByReplacedKey(keyHash: string): Promise<string | null> {
    return (await this.database.query<{ id: string }>(FIND_REPLACED, [keyHash]))[0]?.id ?? null;
  }

  private async lookUpKeys(): Promise<Map<string, string | null>> {
    const hashes = [...this.wantedKeys];
    this.wantedKeys.clear();
    const rows = await this.database.query<{ hash: string; id: string | null }>(FIND_KEYS, [hashes]);
    return new Map(rows.map(({ hash, id }) => [hash, id]));
  }
}
