import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { checkRange } from '../../refusal.js';
import type { QueryEventsArgs } from '../../schema.generated.js';
import type { Game } from '../domain/game.js';
import { GameRepository } from '../game-repository.js';

/** Gives the game after each event, since an event is shown with its snapshot. */
export class GetEvents extends Query<Game[] | null> {
  constructor(readonly args: QueryEventsArgs) {
    super();
  }
}

@QueryHandler(GetEvents)
export class GetEventsHandler implements IQueryHandler<GetEvents> {
  constructor(private readonly games: GameRepository) {}

  async execute({ args }: GetEvents): Promise<Game[] | null> {
    const history = await this.games.history(args.gameId);
    return history && history.slice(checkRange('afterVersion', args.afterVersion, 0, history.length));
  }
}
