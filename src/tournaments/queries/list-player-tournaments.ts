import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Repository } from 'typeorm';
import { InjectRepository } from '../../database/repositories.js';
import { OutlineRow } from '../projections/outlines.projection.js';
import { TournamentRepository } from '../tournament-repository.js';
import { tournamentView, type TournamentView } from '../views.js';

const MOST_LISTED = 100;

export class ListPlayerTournaments extends Query<TournamentView[]> {
  constructor(readonly playerId: string) {
    super();
  }
}

@QueryHandler(ListPlayerTournaments)
export class ListPlayerTournamentsHandler implements IQueryHandler<ListPlayerTournaments> {
  constructor(
    @InjectRepository(OutlineRow) private readonly outlines: Repository<OutlineRow>,
    private readonly tournaments: TournamentRepository,
  ) {}

  async execute({ playerId }: ListPlayerTournaments): Promise<TournamentView[]> {
    const outlines = await this.outlines
      .createQueryBuilder('tournament')
      .innerJoin('tournament_members', 'member', 'member.game_id = tournament.id')
      .where('member.player_id = :playerId', { playerId })
      .groupBy('tournament.id')
      .orderBy({ 'min(member.since)': 'DESC', 'tournament.id': 'ASC' })
      .limit(MOST_LISTED)
      .getMany();
    return outlines.map(({ id, outline }) =>
      tournamentView(
        id,
        outline,
        async () => {
          const tournament = await this.tournaments.find(id);
          return tournament ? this.tournaments.standings(tournament) : [];
        },
        () => this.tournaments.hasScoringFailed(id),
      ),
    );
  }
}
