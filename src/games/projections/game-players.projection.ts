import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { sha256 } from '../../event-sourcing/domain/sha256.js';
import type { Stream } from '../../event-sourcing/domain/stream.js';
import { InlineProjection, type Projection } from '../../event-sourcing/projection.js';
import { isGame } from '../domain/game.js';
import { foldCase } from '../domain/name.js';

@Entity('game_players')
@Index('game_players_by_name', ['nameKey', 'createdAt', 'gameId'])
export class GamePlayerRow {
  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'game_players_pkey' })
  gameId!: string;
  @PrimaryColumn('smallint', { primaryKeyConstraintName: 'game_players_pkey' })
  seat!: number;
  @Column('text', { name: 'name_key' })
  nameKey!: string;
  /** The game's, copied here so that one index both finds and orders a name's games. */
  @Column('timestamptz', { name: 'created_at' })
  createdAt!: Date;
}

/** Equal for names that are the same ignoring case. A hash, since folding can make a name too long to index. */
export function nameKey(name: string): string {
  return sha256(foldCase(name)).slice(0, 32);
}

/** Who plays in each listed game: the list of games' index by name. */
@InlineProjection(GamePlayerRow)
export class GamePlayersProjection implements Projection<GamePlayerRow> {
  rows(game: Stream): GamePlayerRow[] {
    if (!isGame(game) || !game.state.listed) return [];
    const { streamId: gameId, createdAt, state, before } = game;
    const seated = before?.playerNames.length ?? 0;
    return state.playerNames.slice(seated).map((name, index) => ({
      gameId,
      seat: seated + index + 1,
      nameKey: nameKey(name),
      createdAt: new Date(createdAt),
    }));
  }
}
