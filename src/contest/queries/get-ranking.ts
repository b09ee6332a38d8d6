import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { readStreamId } from '../../event-sourcing/domain/stream-id.js';
import type { QueryRankingArgs } from '../../schema.generated.js';
import { rank, type RankedScore } from '../domain/ranking.js';
import { RankingProjection } from '../projections/ranking.projection.js';

export class GetRanking extends Query<{ gameId: string; ranking: RankedScore[] } | null> {
  constructor(readonly args: QueryRankingArgs) {
    super();
  }
}

@QueryHandler(GetRanking)
export class GetRankingHandler implements IQueryHandler<GetRanking> {
  constructor(private readonly ranking: RankingProjection) {}

  async execute({ args }: GetRanking): Promise<{ gameId: string; ranking: RankedScore[] } | null> {
    const gameId = readStreamId(args.gameId);
    if (gameId === null) return null;
    const scores = await this.ranking.scores(gameId);
    return scores.length > 0 ? { gameId, ranking: rank(scores) } : null;
  }
}
