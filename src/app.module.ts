import { Module, type DynamicModule } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import { AdminModule } from './admin/admin.module.js';
import { ApiSettings } from './api/api-settings.js';
import { ApiModule } from './api/api.module.js';
import { ContestModule } from './contest/contest.module.js';
import { Database } from './database/database.js';
import { DatabaseModule } from './database/database.module.js';
import { DuelModule } from './duel/duel.module.js';
import { EventSourcingModule } from './event-sourcing/event-sourcing.module.js';
import { GameSettings } from './games/game-settings.js';
import { GamesModule } from './games/games.module.js';
import { PairsModule } from './pairs/pairs.module.js';

/** The features. Each brings its own deciders, projections, handlers and resolvers. */
@Module({
  imports: [CqrsModule.forRoot(), ContestModule, DuelModule, PairsModule, AdminModule],
})
export class AppModule {
  static forServer(database: Database, settings: ApiSettings & GameSettings): DynamicModule {
    return {
      module: AppModule,
      imports: [
        DatabaseModule.forRoot(database),
        GamesModule.forRoot(settings),
        EventSourcingModule.forRoot({ background: true }),
        ApiModule.forRoot(settings),
      ],
    };
  }

  /** For `cowbell audit`, `rebuild`, `backup`, `restore` and `erase`: the same features, with no API or timers. */
  static forAdmin(database: Database, settings: GameSettings): DynamicModule {
    return {
      module: AppModule,
      imports: [
        DatabaseModule.forRoot(database),
        GamesModule.forRoot(settings),
        EventSourcingModule.forRoot({ background: false }),
      ],
    };
  }
}
