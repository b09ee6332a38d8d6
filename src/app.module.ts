import { Module, type DynamicModule } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import { AdminModule } from './admin/admin.module.js';
import { OperatorModule, type OperatorSettings } from './api/operator.js';
import { ContestModule } from './contest/contest.module.js';
import { DailyModule } from './daily/daily.module.js';
import { Database } from './database/database.js';
import { DatabaseModule } from './database/database.module.js';
import { DuelModule } from './duel/duel.module.js';
import { EventSourcingModule } from './event-sourcing/event-sourcing.module.js';
import { ExportsModule } from './exports/exports.module.js';
import { FeedModule } from './feed/feed.module.js';
import { GameSettings } from './games/game-settings.js';
import { GamesModule } from './games/games.module.js';
import { HidingModule } from './hiding/hiding.module.js';
import { LobbyModule } from './lobby/lobby.module.js';
import type { MatchSettings } from './matches/match-settings.js';
import { MatchesModule } from './matches/matches.module.js';
import { PairsModule } from './pairs/pairs.module.js';
import { PlayersModule } from './players/players.module.js';
import { ReceiptsModule } from './receipts/receipts.module.js';
import type { SigningSettings } from './receipts/signing-settings.js';
import { TournamentsModule } from './tournaments/tournaments.module.js';

/** The features. Each brings its own deciders, projections, handlers and resolvers. */
@Module({
  imports: [
    CqrsModule.forRoot(),
    ContestModule,
    DuelModule,
    PairsModule,
    PlayersModule,
    DailyModule,
    TournamentsModule,
    HidingModule,
    LobbyModule,
    ExportsModule,
    FeedModule,
    AdminModule,
  ],
})
export class AppModule {
  /** A server passes its `ApiModule`. An admin command has none, and runs nothing in the background. */
  static forRoot(
    database: Database,
    settings: GameSettings & MatchSettings & OperatorSettings & SigningSettings,
    api?: DynamicModule,
  ): DynamicModule {
    return {
      module: AppModule,
      imports: [
        DatabaseModule.forRoot(database),
        OperatorModule.forRoot(settings),
        ReceiptsModule.forRoot(settings),
        GamesModule.forRoot(settings),
        MatchesModule.forRoot(settings),
        EventSourcingModule.forRoot({ background: api !== undefined }),
        ...(api ? [api] : []),
      ],
    };
  }
}
