import { QueryBus } from '@nestjs/cqrs';
import { Args, Query, Resolver, Subscription } from '@nestjs/graphql';
import { SignedIn } from '../api/request-context.js';
import type { SubscriptionIterator } from '../event-sourcing/subscriptions/subscription-iterator.js';
import { refuse } from '../refusal.js';
import type * as Schema from '../schema.generated.js';
import type { Game } from './domain/game.js';
import type { Transcript } from './domain/transcript.js';
import { GameKinds } from './game-kinds.js';
import { GetEvents } from './queries/get-events.js';
import { GetGame } from './queries/get-game.js';
import { GetServerTime } from './queries/get-server-time.js';
import { GetStatistics, Tallies } from './queries/get-statistics.js';
import { GetTranscript } from './queries/get-transcript.js';
import { GetViewer } from './queries/get-viewer.js';
import { ListGames } from './queries/list-games.js';
import { ReviewGuesses } from './queries/review-guesses.js';
import { GameSubscriptions } from './subscriptions/game-subscriptions.js';
import { idFor } from './views.js';

// A query's cost is estimated for a built-in game, and a match can be thirty times as long.
const MOST_SNAPSHOTS = 500;

/** What can be asked of a game of any kind. */
@Resolver()
export class GamesResolver {
  constructor(
    private readonly queries: QueryBus,
    readonly kinds: GameKinds,
    private readonly subscriptions: GameSubscriptions,
  ) {}

  @Query()
  async game(@Args() args: Schema.QueryGameArgs): Promise<Schema.Game | null> {
    const game = await this.queries.execute(new GetGame(args));
    return game && this.kinds.gameView(game, idFor(game, args));
  }

  @Query()
  async games(@Args() args: Schema.QueryGamesArgs): Promise<Schema.GameConnection> {
    return this.kinds.pageView(await this.queries.execute(new ListGames(args)));
  }

  @Query()
  viewer(
    @Args() args: Schema.QueryViewerArgs,
    @SignedIn() playerId: string | null,
  ): Promise<Schema.Viewer | null> {
    return this.queries.execute(new GetViewer(args, playerId));
  }

  @Query()
  serverTime(): Promise<Date> {
    return this.queries.execute(new GetServerTime());
  }

  /** Each kind of game resolves its own fields of `Statistics` from these. */
  @Query()
  statistics(@Args() args: Schema.QueryStatisticsArgs): Promise<Tallies> {
    return this.queries.execute(new GetStatistics(args));
  }

  @Query()
  async events(@Args() args: Schema.QueryEventsArgs): Promise<object[] | null> {
    const history = await this.queries.execute(new GetEvents(args));
    const events = history?.map((game) => this.kinds.eventView(game)) ?? null;
    return events && events.length > MOST_SNAPSHOTS ? events.map(withoutSnapshot) : events;
  }

  @Query()
  transcript(@Args() args: Schema.QueryTranscriptArgs): Promise<Transcript | null> {
    return this.queries.execute(new GetTranscript(args));
  }

  @Query()
  review(@Args() args: Schema.QueryReviewArgs): Promise<Schema.GuessReview[] | null> {
    return this.queries.execute(new ReviewGuesses(args));
  }

  @Subscription('gameEvents', { resolve: resolveEvent })
  gameEvents(
    @Args() { gameId, afterVersion }: Schema.SubscriptionGameEventsArgs,
  ): Promise<SubscriptionIterator<Game>> {
    return this.subscriptions.events(gameId, afterVersion);
  }

  @Subscription('gameUpdated', { resolve: resolveGame })
  gameUpdated(@Args('gameId') gameId: string): Promise<SubscriptionIterator<Game>> {
    return this.subscriptions.changes(gameId, ({ version }) => version);
  }
}

function withoutSnapshot(event: object): object {
  const game = (): never => {
    throw refuse(
      'LIMIT_EXCEEDED',
      `events gives each event's game for at most ${MOST_SNAPSHOTS} events. Use afterVersion, or gameEvents.`,
    );
  };
  return { ...event, game };
}

// Nest calls a subscription's `resolve` with the resolver as `this`.
function resolveGame(this: GamesResolver, game: Game): Schema.Game {
  return this.kinds.gameView(game);
}

function resolveEvent(this: GamesResolver, game: Game): object {
  return this.kinds.eventView(game);
}
