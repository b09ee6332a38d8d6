import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { latest, type Game } from '../rules/game.js';
import { checkRange } from '../rules/refusal.js';
import type { QueryGameArgs } from '../schema.generated.js';
import { EventStore } from '../store/event-store.js';

export class GetGame extends Query<Game | null> {
  constructor(readonly args: QueryGameArgs) {
    super();
  }
}

@QueryHandler(GetGame)
export class GetGameHandler implements IQueryHandler<GetGame> {
  constructor(private readonly store: EventStore) {}

  async execute({ args }: GetGame): Promise<Game | null> {
    const history = await this.store.history(args.id);
    if (!history) return null;
    const version = checkRange('atVersion', args.atVersion ?? history.length, 1, history.length);
    return latest(history.slice(0, version));
  }
}
