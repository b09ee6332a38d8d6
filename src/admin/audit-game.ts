import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { readGameId } from '../event-sourcing/domain/stream-id.js';
import type { AuditReport, QueryAuditArgs } from '../schema.generated.js';
import { Upkeep } from './admin.service.js';

export class AuditGame extends Query<AuditReport | null> {
  constructor(readonly args: QueryAuditArgs) {
    super();
  }
}

@QueryHandler(AuditGame)
export class AuditGameHandler implements IQueryHandler<AuditGame> {
  constructor(private readonly upkeep: Upkeep) {}

  async execute({ args }: AuditGame): Promise<AuditReport | null> {
    const gameId = readGameId(args.gameId);
    const { receipt = null } = args;
    const receipts = receipt === null ? [] : [receipt];
    const [report] = gameId === null ? [] : await this.upkeep.audit([gameId], receipts);
    return report?.eventCount ? report : null;
  }
}
