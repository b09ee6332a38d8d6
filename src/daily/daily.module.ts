import { Module } from '@nestjs/common';
import { DatabaseModule } from '../database/database.module.js';
import { PlayDailyHandler } from './commands/play-daily.js';
import { DailyResolver } from './daily.resolver.js';
import { MatchDailyResolver } from './match-daily.resolver.js';
import { PlayerDailiesResolver } from './player-dailies.resolver.js';
import { DailyStandingsReader } from './projections/standings-reader.js';
import { DailyStandingsProjection } from './projections/standings.projection.js';
import { StreaksProjection, StreakDayRow } from './projections/streaks.projection.js';
import { GetDailiesHandler } from './queries/get-dailies.js';
import { GetDailyStandingHandler } from './queries/get-daily-standing.js';
import { GetDailyStandingsHandler } from './queries/get-daily-standings.js';
import { GetStreakHandler } from './queries/get-streak.js';
import { DailyStandingsSubscriptions } from './standings-subscriptions.js';

/** One go at each game a day for each player, with tables and streaks. */
@Module({
  imports: [DatabaseModule.forFeature([StreakDayRow])],
  providers: [
    PlayDailyHandler,
    DailyStandingsProjection,
    StreaksProjection,
    DailyStandingsReader,
    GetDailiesHandler,
    GetDailyStandingHandler,
    GetDailyStandingsHandler,
    GetStreakHandler,
    DailyStandingsSubscriptions,
    DailyResolver,
    MatchDailyResolver,
    PlayerDailiesResolver,
  ],
})
export class DailyModule {}
