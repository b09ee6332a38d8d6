import { Module, type DynamicModule } from '@nestjs/common';
import { APP_FILTER } from '@nestjs/core';
import { CqrsModule } from '@nestjs/cqrs';
import { GraphQLModule } from '@nestjs/graphql';
import { ApplyDeadlinesHandler } from './event-sourcing/deadlines/apply-deadlines.js';
import { IDLE_SECONDS } from './games/game-settings.js';
import { Referee } from './games/game-command-runner.js';
import { Sweeper } from './event-sourcing/deadlines/deadline-scheduler.js';
import { AuditResolver } from './admin/audit.resolver.js';
import { QuietFilter } from './api/errors.js';
import { GAME_APIS } from './graphql/game-apis.js';
import { GameResolver } from './games/games.resolver.js';
import { LeaderboardResolver } from './contest/leaderboard.resolver.js';
import { apolloOptions } from './api/apollo-options.js';
import { ORIGINS } from './api/http/origins.js';
import { Sockets } from './api/websocket/socket-server.js';
import { Gate } from './api/limits/admission-control.js';
import { GameFeeds } from './event-sourcing/subscriptions/stream-subscriptions.js';
import { LeaderboardFeeds } from './contest/leaderboard-subscriptions.js';
import { LobbyFeed } from './games/subscriptions/lobby-subscriptions.js';
import { READ_MODELS } from './projections/index.js';
import { QUERY_HANDLERS } from './queries/index.js';
import { Database } from './database/database.js';
import { Doorbell } from './event-sourcing/commit-notifier.js';
import { EventStore } from './event-sourcing/event-store.js';
import { MODELS, readModelsOf, type Projection } from './event-sourcing/projection.js';
import { Upkeep } from './admin/admin.service.js';
import { Metrics } from './api/monitoring/metrics.js';
import { Readiness } from './api/monitoring/readiness.js';
import { Routes } from './api/monitoring/monitoring.controller.js';
import type { Settings } from './settings.js';
import { UpkeepRoute } from './admin/admin.controller.js';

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
