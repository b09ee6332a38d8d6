import { CommandBus, QueryBus, type Command } from '@nestjs/cqrs';
import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import { SignedIn } from '../api/request-context.js';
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
    @SignedIn() playerId: string | null,
  ): Promise<Schema.StartDuelPayload> {
    const { game, token } = await this.commands.execute(new StartDuel(input, playerId));
    return { duel: duelView(game), token };
  }

  @Mutation()
  answerDuelGuess(
    @Args('input') input: Schema.AnswerDuelGuessInput,
    @SignedIn() playerId: string | null,
  ): Promise<Schema.DuelPayload> {
    return this.play(new AnswerDuelGuess(input, playerId));
  }

  @Mutation()
  submitDuelGuess(
    @Args('input') input: Schema.SubmitDuelGuessInput,
    @SignedIn() playerId: string | null,
  ): Promise<Schema.DuelPayload> {
    return this.play(new SubmitDuelGuess(input, playerId));
  }

  @Mutation()
  correctDuelHints(
    @Args('input') input: Schema.CorrectDuelHintsInput,
    @SignedIn() playerId: string | null,
  ): Promise<Schema.DuelPayload> {
    return this.play(new CorrectDuelHints(input, playerId));
  }

  @Mutation()
  resignDuel(
    @Args('input') input: Schema.ResignDuelInput,
    @SignedIn() playerId: string | null,
  ): Promise<Schema.DuelPayload> {
    return this.play(new ResignDuel(input, playerId));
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
