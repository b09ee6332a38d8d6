import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { latest } from '../rules/game.js';
import type { QueryViewerArgs, Viewer } from '../schema.generated.js';
import { EventStore } from '../store/event-store.js';
import { fold } from '../store/fold.js';
import { roleOf } from '../store/tokens.js';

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
