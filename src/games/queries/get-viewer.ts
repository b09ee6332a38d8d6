import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { QueryViewerArgs, Viewer } from '../../schema.generated.js';
import { roleOfPlayer } from '../domain/seating.js';
import { GameRepository } from '../game-repository.js';
import { SeatLookup } from '../seat-lookup.js';
import { roleOf } from '../tokens.js';

export class GetViewer extends Query<Viewer | null> {
  constructor(
    readonly args: QueryViewerArgs,
    readonly playerId: string | null,
  ) {
    super();
  }
}

@QueryHandler(GetViewer)
export class GetViewerHandler implements IQueryHandler<GetViewer> {
  constructor(
    private readonly games: GameRepository,
    private readonly seats: SeatLookup,
  ) {}

  async execute({ args: { gameId, token = null }, playerId }: GetViewer): Promise<Viewer | null> {
    const found = await this.games.withSealed(gameId);
    if (!found) return null;
    const role =
      token === null
        ? (roleOfPlayer(found.game, playerId, 'host') ??
          (playerId === null ? undefined : (await this.seats.find(gameId, playerId))?.seat))
        : roleOf(token, found.sealed);
    if (!role || role === 'invite') return null;
    const { decider, state } = found.game;
    return { isHost: role === 'host', seats: decider.seatsOf(state, role) };
  }
}
