import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { readStreamId } from '../../event-sourcing/domain/stream-id.js';
import { checkRange } from '../../refusal.js';
import type { QueryHintHistoryArgs } from '../../schema.generated.js';
import type { Attempt } from '../domain/state.js';
import { HintHistoryProjection } from '../projections/hint-history.projection.js';
import { RankingProjection } from '../projections/ranking.projection.js';

export class GetHintHistory extends Query<{ gameId: string; attempts: Attempt[] } | null> {
  constructor(readonly args: QueryHintHistoryArgs) {
    super();
  }
}

@QueryHandler(GetHintHistory)
export class GetHintHistoryHandler implements IQueryHandler<GetHintHistory> {
  constructor(
    private readonly hintHistory: HintHistoryProjection,
    private readonly ranking: RankingProjection,
  ) {}

  async execute({ args }: GetHintHistory): Promise<{ gameId: string; attempts: Attempt[] } | null> {
    const { seat = null } = args;
    const gameId = readStreamId(args.gameId);
    if (gameId === null) return null;
    const attempts = (await this.hintHistory.attempts(gameId)).filter(
      (each) => seat === null || each.seat === seat,
    );
    if (attempts.length > 0) return { gameId, attempts };

    // There may be no attempt yet, no such seat, or no such contest.
    const seats = (await this.ranking.scores(gameId)).length;
    if (seats === 0) return null;
    if (seat !== null) checkRange('seat', seat, 1, seats);
    return { gameId, attempts };
  }
}
