import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import type { Stream } from '../event-sourcing/domain/stream.js';
import { InlineProjection, type Projection } from '../event-sourcing/projection.js';
import { isKind } from '../games/domain/game.js';
import type { MatchEnding } from './domain/events.js';
import { ServedGames } from './served-games.js';

@Entity('matches')
@Index('matches_by_rules', ['game', 'ending', 'rulesVersion', 'changedAt'])
export class MatchRow {
  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'matches_pkey' })
  gameId!: string;
  @Column('text')
  game!: string;
  @Column('integer', { name: 'rules_version' })
  rulesVersion!: number;
  /** Null while it goes on. */
  @Column('text', { nullable: true })
  ending!: MatchEnding | null;
  /** When it ended or, until then, was created. */
  @Column('timestamptz', { name: 'changed_at' })
  changedAt!: Date;
}

/** Which rules each match is played by, listed or not. */
@InlineProjection(MatchRow)
export class MatchesProjection implements Projection<MatchRow> {
  constructor(private readonly served: ServedGames) {}

  rows(match: Stream): MatchRow[] {
    if (!isKind(match, this.served.decider) || (match.before && !match.state.over)) return [];
    const { game, rulesVersion, end } = match.state;
    const changedAt = new Date(match.updatedAt);
    return [{ gameId: match.streamId, game, rulesVersion, ending: end?.ending ?? null, changedAt }];
  }
}
