import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import { SentBy } from '../api/request-context.js';
import type { Sender } from '../event-sourcing/sender.js';
import { GetGame } from '../games/queries/get-game.js';
import { idFor } from '../games/views.js';
import type * as Schema from '../schema.generated.js';
import { RevealCell } from './commands/reveal-cell.js';
import { StartPairs } from './commands/start-pairs.js';
import { pairsDecider } from './domain/decider.js';
import { pairsView } from './views.js';

@Resolver()
export class PairsResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Mutation()
  async startPairs(
    @Args('input') input: Schema.StartPairsInput,
    @SentBy() sender: Sender,
  ): Promise<Schema.StartPairsPayload> {
    const { game, token } = await this.commands.execute(new StartPairs(input, sender));
    return { pairs: pairsView(game), token };
  }

  @Mutation()
  async revealCell(
    @Args('input') input: Schema.RevealCellInput,
    @SentBy() sender: Sender,
  ): Promise<Schema.RevealCellPayload> {
    const { game, cell, message } = await this.commands.execute(new RevealCell(input, sender));
    return { pairs: pairsView(game), cell, message };
  }

  @Query()
  async pairs(@Args() args: Schema.QueryPairsArgs): Promise<Schema.Pairs | null> {
    const game = await this.queries.execute(new GetGame(args, pairsDecider));
    return game && pairsView(game, idFor(game, args));
  }
}
