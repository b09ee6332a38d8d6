import { Module } from '@nestjs/common';
import { DatabaseModule } from '../database/database.module.js';
import { GamesModule } from '../games/games.module.js';
import { ForfeitTurnHandler } from './commands/forfeit-turn.js';
import { JoinContestHandler } from './commands/join-contest.js';
import { OfferRematchHandler } from './commands/offer-rematch.js';
import { RegisterPlayersHandler } from './commands/register-players.js';
import { StartTurnHandler } from './commands/start-turn.js';
import { SubmitGuessHandler } from './commands/submit-guess.js';
import { ContestResolver } from './contest.resolver.js';
import { contestDecider } from './domain/decider.js';
import { LeaderboardSubscriptions } from './leaderboard-subscriptions.js';
import { LeaderboardResolver } from './leaderboard.resolver.js';
import { HintHistoryProjection, AttemptRow } from './projections/hint-history.projection.js';
import { LeaderboardProjection, LeaderboardRow } from './projections/leaderboard.projection.js';
import { RankingProjection, RankingRow } from './projections/ranking.projection.js';
import { GetHintHistoryHandler } from './queries/get-hint-history.js';
import { GetLeaderboardHandler } from './queries/get-leaderboard.js';
import { GetRankingHandler } from './queries/get-ranking.js';
import { ContestStatisticsResolver } from './statistics.resolver.js';
import { contestView, eventField } from './views.js';

/** Up to five players at Bulls and Cows. */
@Module({
  imports: [
    DatabaseModule.forFeature([AttemptRow, RankingRow, LeaderboardRow]),
    GamesModule.forFeature({
      decider: contestDecider,
      view: contestView,
      eventField,
      lobbyEvents: ['PlayerJoined', 'ContestEnded'],
    }),
  ],
  providers: [
    RegisterPlayersHandler,
    JoinContestHandler,
    StartTurnHandler,
    SubmitGuessHandler,
    ForfeitTurnHandler,
    OfferRematchHandler,
    HintHistoryProjection,
    RankingProjection,
    LeaderboardProjection,
    GetHintHistoryHandler,
    GetRankingHandler,
    GetLeaderboardHandler,
    LeaderboardSubscriptions,
    ContestResolver,
    ContestStatisticsResolver,
    LeaderboardResolver,
  ],
})
export class ContestModule {}
