import { QueryBus } from '@nestjs/cqrs';
import { Parent, ResolveField, Resolver } from '@nestjs/graphql';
import type { PlayerView } from '../players/views.js';
import { ListPlayerTournaments } from './queries/list-player-tournaments.js';
import type { TournamentView } from './views.js';

@Resolver('Me')
export class MyTournamentsResolver {
  constructor(private readonly queries: QueryBus) {}

  @ResolveField()
  tournaments(@Parent() { player }: { player: PlayerView }): Promise<TournamentView[]> {
    return this.queries.execute(new ListPlayerTournaments(player.id));
  }
}
