import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { TournamentStream } from '../domain/state.js';
import { TournamentRepository } from '../tournament-repository.js';

export class GetTournament extends Query<TournamentStream | null> {
  constructor(readonly id: string) {
    super();
  }
}

@QueryHandler(GetTournament)
export class GetTournamentHandler implements IQueryHandler<GetTournament> {
  constructor(private readonly tournaments: TournamentRepository) {}

  execute({ id }: GetTournament): Promise<TournamentStream | null> {
    return this.tournaments.find(id);
  }
}
