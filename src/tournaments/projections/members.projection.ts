import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { isOfType, type Stream } from '../../event-sourcing/domain/stream.js';
import { InlineProjection, type Projection } from '../../event-sourcing/projection.js';
import { tournamentDecider } from '../domain/decider.js';
import { entrantAt } from '../domain/state.js';

export const ORGANISER = 0;

@Entity('tournament_members')
@Index('tournament_members_by_player', ['playerId'])
@Index('tournament_members_by_code', ['code'], { where: 'code IS NOT NULL' })
export class MemberRow {
  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'tournament_members_pkey' })
  tournamentId!: string;

  /** 0 for the organiser. */
  @PrimaryColumn('smallint', { primaryKeyConstraintName: 'tournament_members_pkey' })
  entrant!: number;

  /** Null once the entrant has been removed. */
  @Column('uuid', { name: 'player_id', nullable: true })
  playerId!: string | null;

  @Column('timestamptz')
  since!: Date;

  /** The join code for the organiser, and for an entrant the code that they were last reissued with. */
  @Column('text', { nullable: true })
  code!: string | null;
}

/** Each tournament's organiser and entrants, to find it by a player or a code. */
@InlineProjection(MemberRow)
export class MembersProjection implements Projection<MemberRow> {
  rows(stream: Stream): MemberRow[] {
    if (!isOfType(stream, tournamentDecider)) return [];
    const { streamId: tournamentId, state, event } = stream;
    if (event.type === 'TournamentCreated') {
      const { organiser = null, joinCode = null } = state;
      return [
        {
          tournamentId,
          entrant: ORGANISER,
          playerId: organiser,
          since: new Date(stream.createdAt),
          code: joinCode,
        },
      ];
    }
    if (!('entrant' in event.data) || event.type === 'EntrantAdmitted') return [];
    const { number, playerId = null, isRemoved, since, code = null } = entrantAt(state, event.data.entrant);
    return [
      { tournamentId, entrant: number, playerId: isRemoved ? null : playerId, since: new Date(since), code },
    ];
  }
}
