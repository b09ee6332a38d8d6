import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Repository } from 'typeorm';
import { InjectRepository } from '../../database/repositories.js';
import { readStreamId } from '../../event-sourcing/domain/stream-id.js';
import type { QueryRankingArgs } from '../../schema.generated.js';
import { rank, type RankedScore } from '../domain/ranking.js';
import { RankingRow } from '../projections/ranking.projection.js';

export class GetRanking extends Query<{ gameId: string; ranking: RankedScore[] } | null> {
  constructor(readonly args: QueryRankingArgs) {
    super();
  }
}

@QueryHandler(GetRanking)
export class GetRankingHandler implements IQueryHandler<GetRanking> {
  constructor(@InjectRepository(RankingRow) private readonly standings: Repository<RankingRow>) {}

  async execute({ args }: GetRanking): Promise<{ gameId: string; ranking: RankedScore[] } | null> {
    const gameId = readStreamId(args.gameId);
    if (gameId === null) return null;
    const scores = await this.standings.findBy({ gameId });
    return scores.length > 0 ? { gameId, ranking: rank(scores) } : null;
  }
}
