import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Repository } from 'typeorm';
import { InjectRepository } from '../../database/repositories.js';
import { readStreamId } from '../../event-sourcing/domain/stream-id.js';
import { checkRange } from '../../refusal.js';
import type { QueryHintHistoryArgs } from '../../schema.generated.js';
import type { Attempt } from '../domain/state.js';
import { AttemptRow } from '../projections/hint-history.projection.js';
import { RankingRow } from '../projections/ranking.projection.js';

export class GetHintHistory extends Query<{ gameId: string; attempts: Attempt[] } | null> {
  constructor(readonly args: QueryHintHistoryArgs) {
    super();
  }
}

@QueryHandler(GetHintHistory)
export class GetHintHistoryHandler implements IQueryHandler<GetHintHistory> {
  constructor(
    @InjectRepository(AttemptRow) private readonly attempts: Repository<AttemptRow>,
    @InjectRepository(RankingRow) private readonly standings: Repository<RankingRow>,
  ) {}

  async execute({ args }: GetHintHistory): Promise<{ gameId: string; attempts: Attempt[] } | null> {
    const { seat = null } = args;
    const gameId = readStreamId(args.gameId);
    if (gameId === null) return null;
    const rows = await this.attempts.find({ where: { gameId }, order: { version: 'ASC' } });
    const attempts = rows.filter((row) => seat === null || row.seat === seat).map(attemptIn);
    if (attempts.length > 0) return { gameId, attempts };

    // There may be no attempt yet, no such seat, or no such contest.
    const seats = await this.standings.countBy({ gameId });
    if (seats === 0) return null;
    if (seat !== null) checkRange('seat', seat, 1, seats);
    return { gameId, attempts };
  }
}

function attemptIn({ seat, playerName, number, guess, correct, misplaced, madeAt }: AttemptRow): Attempt {
  const hint = correct === null || misplaced === null ? null : { correct, misplaced };
  return { seat, playerName, number, guess, hint, madeAt: madeAt.getTime() };
}
