import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Fact } from '../../event-sourcing/domain/event.js';
import type { Decider, GameState } from '../domain/game-decider.js';
import { isKind, latest, type Game } from '../../event-sourcing/domain/stream.js';
import { checkRange } from '../../refusal.js';
import type { QueryGameArgs } from '../../schema.generated.js';
import { EventStore } from '../../event-sourcing/event-store.js';

/** With a decider, a game of any other kind counts as no game. */
export class GetGame<State extends GameState = GameState, Event extends Fact = Fact> extends Query<Game<
  State,
  Event
> | null> {
  constructor(
    readonly args: QueryGameArgs,
    readonly decider?: Decider<State, Event>,
  ) {
    super();
  }
}

@QueryHandler(GetGame)
export class GetGameHandler implements IQueryHandler<GetGame> {
  constructor(private readonly store: EventStore) {}

  async execute({ args, decider }: GetGame): Promise<Game | null> {
    const history = await this.store.history(args.id);
    if (!history || (decider && !isKind(latest(history), decider))) return null;
    const version = checkRange('atVersion', args.atVersion ?? history.length, 1, history.length);
    return latest(history.slice(0, version));
  }
}
