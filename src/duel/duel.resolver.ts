import { CommandBus, QueryBus, type Command } from '@nestjs/cqrs';
import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import { SentBy } from '../api/request-context.js';
import type { Sender } from '../event-sourcing/sender.js';
import { GetGame } from '../games/queries/get-game.js';
import { idFor } from '../games/views.js';
import type * as Schema from '../schema.generated.js';
import { AnswerDuelGuess } from './commands/answer-duel-guess.js';
import { CorrectDuelHints } from './commands/correct-duel-hints.js';
import type { DuelReply } from './commands/reply.js';
import { ResignDuel } from './commands/resign-duel.js';
import { StartDuel } from './commands/start-duel.js';
import { SubmitDuelGuess } from './commands/submit-duel-guess.js';
import { duelDecider } from './domain/decider.js';
import { duelView } from './views.js';

@Resolver()
export class DuelResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Mutation()
  async startDuel(
    @Args('input') input: Schema.StartDuelInput,
    @SentBy() sender: Sender,
  ): Promise<Schema.StartDuelPayload> {
    const { game, token } = await this.commands.execute(new StartDuel(input, sender));
    return { duel: duelView(game), token };
  }

  @Mutation()
  answerDuelGuess(
    @Args('input') input: Schema.AnswerDuelGuessInput,
    @SentBy() sender: Sender,
  ): Promise<Schema.DuelPayload> {
    return this.play(new AnswerDuelGuess(input, sender));
  }

  @Mutation()
  submitDuelGuess(
    @Args('input') input: Schema.SubmitDuelGuessInput,
    @SentBy() sender: Sender,
  ): Promise<Schema.DuelPayload> {
    return this.play(new SubmitDuelGuess(input, sender));
  }

  @Mutation()
  correctDuelHints(
    @Args('input') input: Schema.CorrectDuelHintsInput,
    @SentBy() sender: Sender,
  ): Promise<Schema.DuelPayload> {
    return this.play(new CorrectDuelHints(input, sender));
  }

  @Mutation()
  resignDuel(
    @Args('input') input: Schema.ResignDuelInput,
    @SentBy() sender: Sender,
  ): Promise<Schema.DuelPayload> {
    return this.play(new ResignDuel(input, sender));
  }

  @Query()
  async duel(@Args() args: Schema.QueryDuelArgs): Promise<Schema.Duel | null> {
    const game = await this.queries.execute(new GetGame(args, duelDecider));
    return game && duelView(game, idFor(game, args));
  }

  private async play(move: Command<DuelReply>): Promise<Schema.DuelPayload> {
    const { game, message } = await this.commands.execute(move);
    return { duel: duelView(game), message };
  }
}
