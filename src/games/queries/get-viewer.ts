import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { latest } from '../../event-sourcing/domain/stream.js';
import type { QueryViewerArgs, Viewer } from '../../schema.generated.js';
import { EventStore } from '../../event-sourcing/event-store.js';
import { fold } from '../../event-sourcing/stream-types.js';
import { roleOf } from '../tokens.js';

export class GetViewer extends Query<Viewer | null> {
  constructor(readonly args: QueryViewerArgs) {
    super();
  }
}

@QueryHandler(GetViewer)
export class GetViewerHandler implements IQueryHandler<GetViewer> {
  constructor(private readonly store: EventStore) {}

  async execute({ args }: GetViewer): Promise<Viewer | null> {
    const log = await this.store.sealedLog(args.gameId);
    const role = log && roleOf(args.token, log.sealed);
    if (!role || role === 'invite') return null;
    const { decider, state } = latest(fold(log.events));
    return { isHost: role === 'host', seats: decider.seatsOf(state, role) };
  }
}
