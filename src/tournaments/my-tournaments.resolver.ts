import { QueryBus } from '@nestjs/cqrs';
import { Parent, ResolveField, Resolver } from '@nestjs/graphql';
import type { PlayerView } from '../players/views.js';
import { ListPlayerTournaments } from './queries/list-player-tournaments.js';
import { TournamentRepository } from './tournament-repository.js';
import type { TournamentView } from './views.js';

@Resolver('Me')
export class MyTournamentsResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly repository: TournamentRepository,
  ) {}

  @ResolveField()
  async tournaments(@Parent() { player }: { player: PlayerView }): Promise<TournamentView[]> {
    const found = await this.queries.execute(new ListPlayerTournaments(player.id));
    return found.map((tournament) => this.repository.view(tournament));
  }
}
