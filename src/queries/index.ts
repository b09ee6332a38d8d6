import type { Type } from '@nestjs/common';
import { AuditGameHandler } from '../admin/audit-game.js';
import { GetEventsHandler } from '../games/queries/get-events.js';
import { GetGameHandler } from '../games/queries/get-game.js';
import { GetHintHistoryHandler } from '../contest/queries/get-hint-history.js';
import { GetLeaderboardHandler } from '../contest/queries/get-leaderboard.js';
import { GetRankingHandler } from '../contest/queries/get-ranking.js';
import { GetServerTimeHandler } from '../games/queries/get-server-time.js';
import { GetStatisticsHandler } from '../games/queries/get-statistics.js';
import { GetTranscriptHandler } from '../games/queries/get-transcript.js';
import { GetViewerHandler } from '../games/queries/get-viewer.js';
import { ListGamesHandler } from '../games/queries/list-games.js';
import { ReviewGuessesHandler } from '../games/queries/review-guesses.js';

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
