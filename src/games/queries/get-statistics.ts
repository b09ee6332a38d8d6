import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ResultsProjection, type Tally } from '../projections/results.projection.js';
import { readName } from '../domain/name.js';
import { Refusal } from '../../refusal.js';
import type { GameKind, QueryStatisticsArgs, Statistics } from '../../schema.generated.js';

// Counting everyone's results reads them all. From this many on, one count serves all who ask for a while.
const MANY_RESULTS = 10_000;
// With the time that a count can itself take, no answer is more than ten seconds old.
const REUSE_MS = 5000;

const RANKED_ATTEMPTS = 10;

export class GetStatistics extends Query<Statistics> {
  constructor(readonly args: QueryStatisticsArgs) {
    super();
  }
}

@QueryHandler(GetStatistics)
export class GetStatisticsHandler implements IQueryHandler<GetStatistics> {
  private recent: { readonly tallies: Promise<Tally[]>; readonly at: number } | null = null;
  private many = false;

  constructor(private readonly results: ResultsProjection) {}

  async execute({ args }: GetStatistics): Promise<Statistics> {
    const { playerName: typed = null } = args;
    if (typed === null) return statisticsOf(await this.everyones());
    const name = readName(typed);
    // Nobody has played under a name that would have been refused.
    return statisticsOf(name instanceof Refusal ? [] : await this.results.tally(name));
  }

  private async everyones(): Promise<Tally[]> {
    if (!this.many || !this.recent || performance.now() - this.recent.at > REUSE_MS) {
      this.recent = { tallies: this.results.tally(null), at: performance.now() };
    }
    try {
      const tallies = await this.recent.tallies;
      this.many = total(tallies) >= MANY_RESULTS;
      return tallies;
    } catch (error) {
      this.recent = null;
      throw error;
    }
  }
}

function statisticsOf(tallies: readonly Tally[]): Statistics {
  const played = (kind: GameKind): Tally[] => tallies.filter((tally) => tally.kind === kind);
  const won = (kind: GameKind): Tally[] => played(kind).filter((tally) => tally.won);
  return {
    contestTurns: total(played('CONTEST')),
    solvedByAttempts: Array.from({ length: RANKED_ATTEMPTS }, (_, index) =>
      total(won('CONTEST').filter(({ guesses }) => guesses === index + 1)),
    ),
    duels: total(played('DUEL')),
    duelsWonByPlayer: total(won('DUEL')),
    pairsGames: total(played('PAIRS')),
    pairsWon: total(won('PAIRS')),
  };
}

function total(tallies: readonly Tally[]): number {
  return tallies.reduce((sum, { count }) => sum + count, 0);
}
