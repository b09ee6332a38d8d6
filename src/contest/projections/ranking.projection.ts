import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Stream } from '../../event-sourcing/domain/stream.js';
import { InlineProjection, type Projection } from '../../event-sourcing/projection.js';
import { isKind } from '../../games/domain/game.js';
import type { TurnStatus } from '../../schema.generated.js';
import { contestDecider } from '../domain/decider.js';
import { scoreOf } from '../domain/ranking.js';
import { turnAt } from '../domain/state.js';

@Entity('standings')
export class RankingRow {
  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'standings_pkey' })
  gameId!: string;
  @PrimaryColumn('smallint', { primaryKeyConstraintName: 'standings_pkey' })
  seat!: number;
  @Column('text', { name: 'player_name' })
  playerName!: string;
  @Column('text')
  status!: TurnStatus;
  @Column('smallint', { name: 'attempt_count' })
  attemptCount!: number;
  @Column('double precision', { name: 'elapsed_ms', nullable: true })
  elapsedMs!: number | null;
}

/** Each player's score. Rank is not stored: the rules work it out when it is read. */
@InlineProjection(RankingRow)
export class RankingProjection implements Projection<RankingRow> {
  rows(game: Stream): RankingRow[] {
    if (!isKind(game, contestDecider) || game.event.type === 'ContestEnded') return [];
    const { streamId: gameId, state, event } = game;
    const turns = event.type === 'PlayersRegistered' ? state.turns : [turnAt(state, event.data.seat)];
    return turns.map((turn) => ({ gameId, ...scoreOf(turn) }));
  }
}
