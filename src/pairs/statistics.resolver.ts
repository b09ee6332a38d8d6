import { Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Tallies } from '../games/queries/get-statistics.js';

@Resolver('Statistics')
export class PairsStatisticsResolver {
  @ResolveField()
  pairsGames(@Parent() tallies: Tallies): number {
    return tallies.count({ kind: 'PAIRS' });
  }

  @ResolveField()
  pairsWon(@Parent() tallies: Tallies): number {
    return tallies.count({ kind: 'PAIRS', won: true });
  }
}
