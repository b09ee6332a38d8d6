import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { OutlinesProjection } from '../projections/outlines.projection.js';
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
    private readonly outlines: OutlinesProjection,
    private readonly tournaments: TournamentRepository,
  ) {}

  async execute({ playerId }: ListPlayerTournaments): Promise<TournamentView[]> {
    return (await this.outlines.ofPlayer(playerId, MOST_LISTED)).map(({ id, outline }) =>
      tournamentView(
        id,
        outline,
        async () => {
          const tournament = await this.tournaments.find(id);
          return tournament ? (await this.tournaments.standings(tournament)).standings : [];
        },
        () => this.tournaments.hasScoringFailed(id),
      ),
    );
  }
}
