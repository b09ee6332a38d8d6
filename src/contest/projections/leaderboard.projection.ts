import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import type { Stream } from '../../event-sourcing/domain/stream.js';
import { InlineProjection, type Projection } from '../../event-sourcing/projection.js';
import { isKind } from '../../games/domain/game.js';
import { contestDecider } from '../domain/decider.js';
import { turnAt } from '../domain/state.js';

@Entity('leaderboard')
@Index('leaderboard_order', ['attemptCount', 'elapsedMs', 'solvedAt', 'gameId', 'version'])
@Index('leaderboard_league_order', ['league', 'attemptCount', 'elapsedMs', 'solvedAt', 'gameId', 'version'], {
  where: 'league IS NOT NULL',
})
@Index('leaderboard_solved_at', ['solvedAt'])
export class LeaderboardRow {
  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'leaderboard_pkey' })
  gameId!: string;
  /** The version that ended the turn, which says who was first within one millisecond. */
  @PrimaryColumn('integer', { primaryKeyConstraintName: 'leaderboard_pkey' })
  version!: number;
  @Column('smallint')
  seat!: number;
  @Column('text', { nullable: true })
  league!: string | null;
  @Column('text', { name: 'player_name' })
  playerName!: string;
  @Column('smallint', { name: 'attempt_count' })
  attemptCount!: number;
  @Column('double precision', { name: 'elapsed_ms' })
  elapsedMs!: number;
  @Column('timestamptz', { name: 'solved_at' })
  solvedAt!: Date;
}

/** The columns that order a leaderboard. */
export const PLACE = 'attempt_count, elapsed_ms, solved_at, game_id, version';

/** The solved turns of ranked contests. */
@InlineProjection(LeaderboardRow)
export class LeaderboardProjection implements Projection<LeaderboardRow> {
  rows(game: Stream): LeaderboardRow[] {
    if (!isKind(game, contestDecider) || game.event.type !== 'TurnEnded') return [];
    const { streamId: gameId, version, state, updatedAt } = game;
    const { seat, playerName, status, attempts, elapsedMs } = turnAt(state, game.event.data.seat);
    if (!state.ranked || status !== 'SOLVED' || elapsedMs === null) return [];
    const solvedAt = new Date(updatedAt);
    return [
      {
        gameId,
        version,
        seat,
        league: state.league,
        playerName,
        attemptCount: attempts.length,
        elapsedMs,
        solvedAt,
      },
    ];
  }
}
