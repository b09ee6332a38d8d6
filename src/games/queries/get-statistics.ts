import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { FindOptionsWhere, ObjectLiteral, Repository } from 'typeorm';
import { InjectRepository } from '../../database/repositories.js';
import { Refusal } from '../../refusal.js';
import type { QueryStatisticsArgs } from '../../schema.generated.js';
import { readName } from '../domain/name.js';
import { nameKey } from '../projections/game-players.projection.js';
import { ResultRow } from '../projections/results.projection.js';

// Counting everyone's results reads them all. From this many on, one count serves all who ask for a while.
const MANY_RESULTS = 10_000;
// With the time that a count can itself take, no answer is more than ten seconds old.
const REUSE_MS = 5000;

/** How many results are alike. */
interface Tally extends Pick<ResultRow, 'kind' | 'won' | 'guesses'> {
  readonly count: number;
}

export function tally<Row extends ObjectLiteral>(
  results: Repository<Row>,
  where: FindOptionsWhere<Row>,
): Promise<Tally[]> {
  return results
    .createQueryBuilder()
    .select('kind, won, guesses, count(*)::integer')
    .setFindOptions({ where })
    .groupBy('kind, won, guesses')
    .getRawMany();
}

export class Tallies {
  constructor(private readonly tallies: readonly Tally[]) {}

  /** How many results have all of these values. */
  count(values: Partial<Omit<Tally, 'count'>>): number {
    const keys = Object.keys(values) as (keyof typeof values)[];
    return this.tallies
      .filter((tally) => keys.every((key) => tally[key] === values[key]))
      .reduce((sum, { count }) => sum + count, 0);
  }
}

export class GetStatistics extends Query<Tallies> {
  constructor(readonly args: QueryStatisticsArgs) {
    super();
  }
}

@QueryHandler(GetStatistics)
export class GetStatisticsHandler implements IQueryHandler<GetStatistics> {
  private recent: { readonly tallies: Promise<Tally[]>; readonly at: number } | null = null;
  private many = false;

  constructor(@InjectRepository(ResultRow) private readonly results: Repository<ResultRow>) {}

  async execute({ args }: GetStatistics): Promise<Tallies> {
    const { playerName: typed = null } = args;
    if (typed === null) return new Tallies(await this.everyones());
    const name = readName(typed);
    // Nobody has played under a name that would have been refused.
    return new Tallies(name instanceof Refusal ? [] : await tally(this.results, { nameKey: nameKey(name) }));
  }

  private async everyones(): Promise<Tally[]> {
    if (!this.many || !this.recent || performance.now() - this.recent.at > REUSE_MS) {
      this.recent = { tallies: tally(this.results, {}), at: performance.now() };
    }
    try {
      const tallies = await this.recent.tallies;
      this.many = new Tallies(tallies).count({}) >= MANY_RESULTS;
      return tallies;
    } catch (error) {
      this.recent = null;
      throw error;
    }
  }
}
