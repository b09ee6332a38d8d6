import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { GameRepository } from '../games/game-repository.js';
import { refuse } from '../refusal.js';
import type { AuditReport, QueryAuditArgs } from '../schema.generated.js';
import { Auditor } from './auditor.js';

export class AuditGame extends Query<AuditReport | null> {
  constructor(readonly args: QueryAuditArgs) {
    super();
  }
}

@QueryHandler(AuditGame)
export class AuditGameHandler implements IQueryHandler<AuditGame> {
  constructor(
    private readonly auditor: Auditor,
    private readonly games: GameRepository,
  ) {}

  async execute({ args }: AuditGame): Promise<AuditReport | null> {
    // Asked first, so that a tournament is not read with all its rows only to be refused.
    const gameId = (await this.games.events(args.gameId))?.[0]?.gameId;
    const [stream] = gameId === undefined ? [] : await this.auditor.read([gameId]);
    if (!stream) return null;
    const report = this.auditor.report(stream, typeof args.receipt === 'string' ? [args.receipt] : []);
    if (report.unchecked === undefined) return report;
    throw refuse(
      'UNKNOWN_GAME',
      `This server lacks the rules of ${report.unchecked}, so it cannot audit that match.`,
    );
  }
}
