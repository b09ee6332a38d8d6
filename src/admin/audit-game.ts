import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { readStreamId } from '../event-sourcing/domain/stream-id.js';
import { GameKinds } from '../games/game-kinds.js';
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
    private readonly kinds: GameKinds,
  ) {}

  async execute({ args: { gameId, receipt = null } }: AuditGame): Promise<AuditReport | null> {
    const streamId = readStreamId(gameId);
    const [stream] = streamId === null ? [] : await this.auditor.read([streamId]);
    if (!stream || !this.kinds.isGameLog(stream.events)) return null;
    return this.auditor.report(stream, receipt === null ? [] : [receipt]);
  }
}
