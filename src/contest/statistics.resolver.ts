import { Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Tallies } from '../games/queries/get-statistics.js';
import { USUAL_RULES } from './domain/seating.js';

@Resolver('Statistics')
export class ContestStatisticsResolver {
  @ResolveField()
  contestTurns(@Parent() tallies: Tallies): number {
    return tallies.count({ kind: 'CONTEST' });
  }

  @ResolveField()
  solvedByAttempts(@Parent() tallies: Tallies): number[] {
    return Array.from({ length: USUAL_RULES.maxAttempts }, (_, index) =>
      tallies.count({ kind: 'CONTEST', won: true, guesses: index + 1 }),
    );
  }
}
