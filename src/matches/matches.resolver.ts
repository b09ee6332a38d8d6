import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, Query, Resolver, Subscription } from '@nestjs/graphql';
import { SentBy, SignedIn, type RequestContext } from '../api/request-context.js';
import type { Sender } from '../event-sourcing/sender.js';
import { GetGame } from '../games/queries/get-game.js';
import { idFor } from '../games/views.js';
import type * as Schema from '../schema.generated.js';
import { CreateMatch } from './commands/create-match.js';
import { JoinMatch } from './commands/join-match.js';
import { PlayMatch } from './commands/play-match.js';
import { GetMatchView } from './queries/get-match-view.js';
import { ServedGames } from './served-games.js';
import { ViewSubscriptions, type OwnView } from './view-subscriptions.js';
import { definitionView, matchView, type MatchView } from './views.js';

type WithMatch<Payload> = Omit<Payload, 'match'> & { readonly match: MatchView };

@Resolver()
export class MatchesResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly views: ViewSubscriptions,
    private readonly served: ServedGames,
  ) {}

  @Query()
  gameDefinitions(): Schema.GameDefinition[] {
    return this.served.definitions.latest.map(({ definition }) => definitionView(definition));
  }

  @Query()
  async match(@Args() args: Schema.QueryMatchArgs): Promise<MatchView | null> {
    const game = await this.queries.execute(new GetGame(args, this.served.decider));
    return game && matchView(this.served.definitions, game, idFor(game, args));
  }

  @Query()
  matchView(@Args() args: Schema.QueryMatchViewArgs, @SignedIn() playerId: string | null): Promise<unknown> {
    return this.queries.execute(new GetMatchView(args, playerId));
  }

  @Mutation()
  async createMatch(
    @Args('input') input: Schema.CreateMatchInput,
    @SentBy() sender: Sender,
  ): Promise<WithMatch<Schema.CreateMatchPayload>> {
    const { game, token, inviteCode } = await this.commands.execute(new CreateMatch(input, sender));
    return { match: matchView(this.served.definitions, game), token, inviteCode };
  }

  @Mutation()
  async joinMatch(
    @Args('input') input: Schema.JoinMatchInput,
    @SentBy() sender: Sender,
  ): Promise<WithMatch<Schema.JoinMatchPayload>> {
    const { game, seat, token } = await this.commands.execute(new JoinMatch(input, sender));
    return { match: matchView(this.served.definitions, game), seat, token };
  }

  @Mutation()
  startMatch(
    @Args('input') input: Schema.StartMatchInput,
    @SentBy() sender: Sender,
  ): Promise<WithMatch<Schema.MatchPayload>> {
    return this.play(new PlayMatch(input, sender, { type: 'StartMatch', entropy: input.entropy }));
  }

  @Mutation()
  makeMove(
    @Args('input') input: Schema.MakeMoveInput,
    @SentBy() sender: Sender,
  ): Promise<WithMatch<Schema.MatchPayload>> {
    return this.play(
      new PlayMatch(input, sender, { type: 'MakeMove', move: input.move, data: input.data ?? {} }),
    );
  }

  @Mutation()
  resignMatch(
    @Args('input') input: Schema.ResignMatchInput,
    @SentBy() sender: Sender,
  ): Promise<WithMatch<Schema.MatchPayload>> {
    return this.play(new PlayMatch(input, sender, { type: 'ResignMatch' }));
  }

  @Subscription('matchViewChanged', { resolve: ({ view }: OwnView) => view })
  matchViewChanged(
    @Args() args: Schema.SubscriptionMatchViewChangedArgs,
    @Context() context: RequestContext,
  ): Promise<AsyncIterableIterator<OwnView>> {
    return this.views.changes(args, context);
  }

  private async play(command: PlayMatch): Promise<WithMatch<Schema.MatchPayload>> {
    const { game, view } = await this.commands.execute(command);
    return { match: matchView(this.served.definitions, game), view };
  }
}
