import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Args, Mutation, Query, Resolver, Subscription } from '@nestjs/graphql';
import { SentBy } from '../api/request-context.js';
import type { Sender } from '../event-sourcing/sender.js';
import type { SubscriptionIterator } from '../event-sourcing/subscriptions/subscription-iterator.js';
import type { Game } from '../games/domain/game.js';
import { GetGame } from '../games/queries/get-game.js';
import { GameSubscriptions } from '../games/subscriptions/game-subscriptions.js';
import { idFor } from '../games/views.js';
import type * as Schema from '../schema.generated.js';
import { ForfeitTurn } from './commands/forfeit-turn.js';
import { JoinContest } from './commands/join-contest.js';
import { OfferRematch } from './commands/offer-rematch.js';
import { RegisterPlayers } from './commands/register-players.js';
import { StartTurn } from './commands/start-turn.js';
import { SubmitGuess } from './commands/submit-guess.js';
import { contestDecider, type ContestGame } from './domain/decider.js';
import { rankingOf } from './domain/ranking.js';
import { GetHintHistory } from './queries/get-hint-history.js';
import { GetRanking } from './queries/get-ranking.js';
import { attemptView, contestView, rankingView, turnView } from './views.js';

/** The whole contest's view is built only if it is asked for. */
type Lazy<Payload> = Omit<Payload, 'contest'> & { contest: () => Schema.Contest };

@Resolver()
export class ContestResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly subscriptions: GameSubscriptions,
  ) {}

  @Mutation()
  async registerPlayers(
    @Args('input') input: Schema.RegisterPlayersInput,
    @SentBy() sender: Sender,
  ): Promise<Schema.RegisterPlayersPayload> {
    const { game, ...tokens } = await this.commands.execute(new RegisterPlayers(input, sender));
    return { contest: contestView(game), ...tokens };
  }

  @Mutation()
  async joinContest(
    @Args('input') input: Schema.JoinContestInput,
    @SentBy() sender: Sender,
  ): Promise<Schema.JoinContestPayload> {
    const { game, seat } = await this.commands.execute(new JoinContest(input, sender));
    return { contest: contestView(game), seat };
  }

  @Mutation()
  async startTurn(
    @Args('input') input: Schema.TurnInput,
    @SentBy() sender: Sender,
  ): Promise<Lazy<Schema.TurnPayload>> {
    const { game, seat } = await this.commands.execute(new StartTurn(input, sender));
    return turnPayload(game, seat);
  }

  @Mutation()
  async submitGuess(
    @Args('input') input: Schema.SubmitGuessInput,
    @SentBy() sender: Sender,
  ): Promise<Lazy<Schema.SubmitGuessPayload>> {
    const { game, attempt, message } = await this.commands.execute(new SubmitGuess(input, sender));
    return { attempt: attemptView(attempt, game.streamId), message, ...turnPayload(game, attempt.seat) };
  }

  @Mutation()
  async forfeitTurn(
    @Args('input') input: Schema.TurnInput,
    @SentBy() sender: Sender,
  ): Promise<Lazy<Schema.TurnPayload>> {
    const { game, seat } = await this.commands.execute(new ForfeitTurn(input, sender));
    return turnPayload(game, seat);
  }

  @Mutation()
  async offerRematch(
    @Args('input') input: Schema.OfferRematchInput,
    @SentBy() sender: Sender,
  ): Promise<Schema.ContestPayload> {
    return { contest: contestView(await this.commands.execute(new OfferRematch(input, sender))) };
  }

  @Query()
  async contest(@Args() args: Schema.QueryContestArgs): Promise<Schema.Contest | null> {
    const game = await this.queries.execute(new GetGame(args, contestDecider));
    return game && contestView(game, idFor(game, args));
  }

  @Query()
  async hintHistory(@Args() args: Schema.QueryHintHistoryArgs): Promise<Schema.Attempt[] | null> {
    const found = await this.queries.execute(new GetHintHistory(args));
    return found && found.attempts.map((attempt) => attemptView(attempt, found.gameId));
  }

  @Query()
  async ranking(@Args() args: Schema.QueryRankingArgs): Promise<Schema.Standing[] | null> {
    const found = await this.queries.execute(new GetRanking(args));
    return found && rankingView(found.ranking, found.gameId);
  }

  @Subscription('rankingChanged', {
    resolve: ({ state, streamId }: ContestGame) => rankingView(rankingOf(state), streamId),
  })
  rankingChanged(@Args('gameId') gameId: string): Promise<SubscriptionIterator<ContestGame>> {
    return this.subscriptions.changes(gameId, ({ state }) => rankingOf(state), contestDecider);
  }

  @Subscription('rematchOffered', { resolve: (game: ContestGame) => contestView(game) })
  rematchOffered(@Args('gameId') gameId: string): Promise<SubscriptionIterator<Game>> {
    return this.subscriptions.rematch(gameId, contestDecider);
  }
}

function turnPayload(game: ContestGame, seat: number): Lazy<Schema.TurnPayload> {
  return { contest: () => contestView(game), turn: turnView(game, seat) };
}
