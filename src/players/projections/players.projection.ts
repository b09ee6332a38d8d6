import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { isOfType, type Stream } from '../../event-sourcing/domain/stream.js';
import { InlineProjection, type Projection } from '../../event-sourcing/projection.js';
import { playerDecider } from '../domain/decider.js';
import { keyHashesOf } from '../domain/key.js';
import { playerView } from '../views.js';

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

/** What anyone may see of a player. */
export const PUBLIC_COLUMNS = { id: true, name: true, createdAt: true } as const;

/** Each player's present name and key. */
@InlineProjection(PlayerRow)
export class PlayersProjection implements Projection<PlayerRow> {
  rows(player: Stream): PlayerRow[] {
    return isOfType(player, playerDecider) ? [{ ...playerView(player), ...keyHashesOf(player) }] : [];
  }
}
