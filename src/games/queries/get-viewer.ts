import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { QueryViewerArgs, Viewer } from '../../schema.generated.js';
import { GameRepository } from '../game-repository.js';
import { roleOf } from '../tokens.js';

export class GetViewer extends Query<Viewer | null> {
  constructor(readonly args: QueryViewerArgs) {
    super();
  }
}

@QueryHandler(GetViewer)
export class GetViewerHandler implements IQueryHandler<GetViewer> {
  constructor(private readonly games: GameRepository) {}

  async execute({ args }: GetViewer): Promise<Viewer | null> {
    const found = await this.games.withSealed(args.gameId);
    const role = found && roleOf(args.token, found.sealed);
    if (!role || role === 'invite') return null;
    const { decider, state } = found.game;
    return { isHost: role === 'host', seats: decider.seatsOf(state, role) };
  }
}
