import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { DomainEvent } from '../../event-sourcing/domain/event.js';
import { latest } from '../../event-sourcing/domain/stream.js';
import { checkRange } from '../../refusal.js';
import type { QueryGameArgs } from '../../schema.generated.js';
import type { GameDecider, GameState } from '../domain/game-decider.js';
import { isKind, type Game } from '../domain/game.js';
import { GameRepository } from '../game-repository.js';

/** With a decider, a game of any other kind counts as no game. */
export class GetGame<
  State extends GameState = GameState,
  Event extends DomainEvent = DomainEvent,
> extends Query<Game<State, Event> | null> {
  constructor(
    readonly args: QueryGameArgs,
    readonly decider?: GameDecider<State, Event>,
  ) {
    super();
  }
}

@QueryHandler(GetGame)
export class GetGameHandler implements IQueryHandler<GetGame> {
  constructor(private readonly games: GameRepository) {}

  async execute({ args, decider }: GetGame): Promise<Game | null> {
    const history = await this.games.history(args.id);
    if (!history || (decider && !isKind(latest(history), decider))) return null;
    const version = checkRange('atVersion', args.atVersion ?? history.length, 1, history.length);
    return latest(history.slice(0, version));
  }
}
