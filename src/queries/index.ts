import type { Type } from '@nestjs/common';
import { AuditGameHandler } from './audit-game.js';
import { GetEventsHandler } from './get-events.js';
import { GetGameHandler } from './get-game.js';
import { GetHintHistoryHandler } from './get-hint-history.js';
import { GetLeaderboardHandler } from './get-leaderboard.js';
import { GetRankingHandler } from './get-ranking.js';
import { GetServerTimeHandler } from './get-server-time.js';
import { GetStatisticsHandler } from './get-statistics.js';
import { GetTranscriptHandler } from './get-transcript.js';
import { GetViewerHandler } from './get-viewer.js';
import { ListGamesHandler } from './list-games.js';
import { ReviewGuessesHandler } from './review-guesses.js';

export const QUERY_HANDLERS: readonly Type[] = [
  AuditGameHandler,
  GetEventsHandler,
  GetGameHandler,
  GetHintHistoryHandler,
  GetLeaderboardHandler,
  GetRankingHandler,
  GetServerTimeHandler,
  GetStatisticsHandler,
  GetTranscriptHandler,
  GetViewerHandler,
  ListGamesHandler,
  ReviewGuessesHandler,
];
