import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import type { Stream } from '../../event-sourcing/domain/stream.js';
import { InlineProjection, type Projection } from '../../event-sourcing/projection.js';
import { isGame } from '../../games/domain/game.js';
import type { GoStatus } from '../../games/domain/go.js';
import { roundMetadataOf, scoredTurn } from '../domain/game.js';

@Entity('tournament_games')
@Index('tournament_games_by_round', ['tournamentId', 'round'])
export class RoundGameRow {
  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'tournament_games_pkey' })
  gameId!: string;

  @Column('uuid', { name: 'tournament_id' })
  tournamentId!: string;

  @Column('smallint')
  round!: number;

  @Column('smallint')
  entrant!: number;

  @Column('integer')
  version!: number;

  @Column('text')
  status!: GoStatus;

  @Column('smallint', { name: 'attempt_count' })
  attemptCount!: number;

  @Column('double precision', { name: 'elapsed_ms', nullable: true })
  elapsedMs!: number | null;

  /** Null for a contest. */
  @Column('integer', { nullable: true })
  points!: number | null;
}

/** How each game of a tournament stands, which its own log learns only when the round is scored. */
@InlineProjection(RoundGameRow)
export class RoundGamesProjection implements Projection<RoundGameRow> {
  rows(game: Stream): RoundGameRow[] {
    const metadata = roundMetadataOf(game);
    if (!metadata || !isGame(game)) return [];
    const { partOf: tournamentId, round, entrant } = metadata;
    return [{ tournamentId, round, version: game.version, points: null, ...scoredTurn(game, entrant) }];
  }
}
