import { Module, type DynamicModule } from '@nestjs/common';
import { APP_FILTER } from '@nestjs/core';
import { CqrsModule } from '@nestjs/cqrs';
import { GraphQLModule } from '@nestjs/graphql';
import { ApplyDeadlinesHandler } from '../commands/apply-deadlines.js';
import { IDLE_SECONDS } from '../commands/idle-seconds.js';
import { Referee } from '../commands/referee.js';
import { Sweeper } from '../commands/sweeper.js';
import { AuditResolver } from '../graphql/audit-resolver.js';
import { QuietFilter } from '../graphql/errors.js';
import { GAME_APIS } from '../graphql/game-apis.js';
import { GameResolver } from '../graphql/game-resolver.js';
import { LeaderboardResolver } from '../graphql/leaderboard-resolver.js';
import { apolloOptions } from '../graphql/options.js';
import { ORIGINS } from '../graphql/origins.js';
import { Sockets } from '../graphql/sockets.js';
import { Gate } from '../limits/gate.js';
import { GameFeeds } from '../live/game-feeds.js';
import { LeaderboardFeeds } from '../live/leaderboard-feeds.js';
import { LobbyFeed } from '../live/lobby-feed.js';
import { READ_MODELS } from '../projections/index.js';
import { QUERY_HANDLERS } from '../queries/index.js';
import { Database } from '../store/database.js';
import { Doorbell } from '../store/doorbell.js';
import { EventStore } from '../store/event-store.js';
import { MODELS, readModelsOf, type Projection } from '../store/projection.js';
import { Upkeep } from '../upkeep/upkeep.js';
import { Metrics } from './metrics.js';
import { Readiness } from './readiness.js';
import { Routes } from './routes.js';
import type { Settings } from './settings.js';
import { UpkeepRoute } from './upkeep-route.js';

/** One module: the folders are the layers, and the linter keeps them apart. */
@Module({})
export class AppModule {
  static on(database: Database, settings: Settings): DynamicModule {
    const gate = new Gate(settings, database);
    const metrics = new Metrics(gate, database.pool);
    const graphql = apolloOptions(gate, (schema) => metrics.observeCommands(schema));
    const projections = [...READ_MODELS.values()];
    return {
      module: AppModule,
      imports: [CqrsModule.forRoot(), GraphQLModule.forRoot(graphql)],
      controllers: [Routes, UpkeepRoute],
      providers: [
        { provide: Database, useValue: database },
        { provide: IDLE_SECONDS, useValue: settings.idleSeconds },
        { provide: ORIGINS, useValue: settings.corsOrigins },
        { provide: Gate, useValue: gate },
        { provide: Metrics, useValue: metrics },
        {
          provide: MODELS,
          inject: projections,
          useFactory: (...all: Projection[]) => readModelsOf(database.source, all),
        },
        { provide: APP_FILTER, useClass: QuietFilter },
        EventStore,
        Doorbell,
        Readiness,
        ...projections,
        Upkeep,
        Referee,
        Sweeper,
        ApplyDeadlinesHandler,
        ...QUERY_HANDLERS,
        GameFeeds,
        LeaderboardFeeds,
        LobbyFeed,
        GameResolver,
        ...GAME_APIS.flatMap(({ providers }) => providers),
        LeaderboardResolver,
        AuditResolver,
        Sockets,
      ],
    };
  }
}
