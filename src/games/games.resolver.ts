import { QueryBus } from '@nestjs/cqrs';
import { Args, Query, Resolver, Subscription } from '@nestjs/graphql';
import type { Feed } from '../event-sourcing/subscriptions/subscription-iterator.js';
import { GameFeeds } from '../event-sourcing/subscriptions/stream-subscriptions.js';
import { LobbyFeed } from './subscriptions/lobby-subscriptions.js';
import { GetEvents } from './queries/get-events.js';
import { GetGame } from './queries/get-game.js';
import { GetServerTime } from './queries/get-server-time.js';
import { GetStatistics } from './queries/get-statistics.js';
import { GetTranscript } from './queries/get-transcript.js';
import { GetViewer } from './queries/get-viewer.js';
import { ListGames } from './queries/list-games.js';
import type { Game } from '../event-sourcing/domain/stream.js';
import type { Transcript } from './domain/transcript.js';
import type * as Schema from '../schema.generated.js';
import { eventView, gameView } from './game-kinds.js';
import { idFor } from './views.js';

/** What can be asked of a game of any kind. */
@Resolver()
export class GameResolver {
  constructor(
    private readonly queries: QueryBus,
    private readonly feeds: GameFeeds,
    private readonly lobby: LobbyFeed,
  ) {}

  @Query()
  async game(@Args() args: Schema.QueryGameArgs): Promise<Schema.Game | null> {
    const game = await this.queries.execute(new GetGame(args));
    return game && gameView(game, idFor(game, args));
  }

  @Query()
  async games(@Args() args: Schema.QueryGamesArgs): Promise<Schema.GameConnection> {
    const page = await this.queries.execute(new ListGames(args));
    const edges = page.edges.map(({ cursor, node }) => ({ cursor, node: gameView(node) }));
    return { edges, nodes: edges.map(({ node }) => node), pageInfo: page.pageInfo };
  }

  @Query()
  viewer(@Args() args: Schema.QueryViewerArgs): Promise<Schema.Viewer | null> {
    return this.queries.execute(new GetViewer(args));
  }

  @Query()
  serverTime(): Promise<Date> {
    return this.queries.execute(new GetServerTime());
  }

  @Query()
  statistics(@Args() args: Schema.QueryStatisticsArgs): Promise<Schema.Statistics> {
    return this.queries.execute(new GetStatistics(args));
  }

  @Query()
  async events(@Args() args: Schema.QueryEventsArgs): Promise<object[] | null> {
    const history = await this.queries.execute(new GetEvents(args));
    return history && history.map(eventView);
  }

  @Query()
  transcript(@Args() args: Schema.QueryTranscriptArgs): Promise<Transcript | null> {
    return this.queries.execute(new GetTranscript(args));
  }

  @Subscription('gameEvents', { resolve: eventView })
  gameEvents(@Args() { gameId, afterVersion }: Schema.SubscriptionGameEventsArgs): Promise<Feed<Game>> {
    return this.feeds.events(gameId, afterVersion);
  }

  @Subscription('gameUpdated', { resolve: (game: Game) => gameView(game) })
  gameUpdated(@Args('gameId') gameId: string): Promise<Feed<Game>> {
    return this.feeds.changes(gameId, ({ version }) => version);
  }

  @Subscription('lobbyChanged', { resolve: (game: Game) => gameView(game) })
  lobbyChanged(): Promise<Feed<Game>> {
    return this.lobby.changes();
  }
}
