import { QueryBus } from '@nestjs/cqrs';
import { Parent, ResolveField, Resolver } from '@nestjs/graphql';
import type { PlayerView } from '../players/views.js';
import type { PlayerData } from './domain/player-data.js';
import { GetPlayerData } from './get-player-data.js';

@Resolver('Me')
export class MyDataResolver {
  constructor(private readonly queries: QueryBus) {}

  @ResolveField()
  data(@Parent() { player }: { player: PlayerView }): Promise<PlayerData> {
    return this.queries.execute(new GetPlayerData(player.id));
  }
}
