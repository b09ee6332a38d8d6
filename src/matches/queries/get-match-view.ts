import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { isKind, noSuchGame } from '../../games/domain/game.js';
import { GameRepository } from '../../games/game-repository.js';
import { SeatLookup } from '../../games/seat-lookup.js';
import { senderOf } from '../../games/sender.js';
import { accepted } from '../../refusal.js';
import type { QueryMatchViewArgs } from '../../schema.generated.js';
import { seatOf } from '../domain/decide.js';
import { ServedGames } from '../served-games.js';

/** Refuses whom a move would refuse. */
export class GetMatchView extends Query<unknown> {
  constructor(
    readonly args: QueryMatchViewArgs,
    readonly playerId: string | null,
  ) {
    super();
  }
}

@QueryHandler(GetMatchView)
export class GetMatchViewHandler implements IQueryHandler<GetMatchView> {
  constructor(
    private readonly games: GameRepository,
    private readonly seats: SeatLookup,
    private readonly served: ServedGames,
  ) {}

  async execute({ args: { gameId, token }, playerId }: GetMatchView): Promise<unknown> {
    const { stream: game, sealed } = await this.games.current(gameId);
    if (!isKind(game, this.served.decider)) throw noSuchGame('MATCH');
    const seat = playerId === null ? undefined : (await this.seats.find(gameId, playerId))?.seat;
    const by = accepted(senderOf(game, sealed, { token, playerId, seat }, null));
    return this.served.viewFor(game.state, { stored: sealed, added: {} }, seatOf(by));
  }
}
