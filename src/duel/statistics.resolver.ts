import { Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Tallies } from '../games/queries/get-statistics.js';

@Resolver('Statistics')
export class DuelStatisticsResolver {
  @ResolveField()
  duels(@Parent() tallies: Tallies): number {
    return tallies.count({ kind: 'DUEL' });
  }

  @ResolveField()
  duelsWonByPlayer(@Parent() tallies: Tallies): number {
    return tallies.count({ kind: 'DUEL', won: true });
  }
}
