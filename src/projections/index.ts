import type { Type } from '@nestjs/common';
import type { Entity, Projection } from '../event-sourcing/projection.js';
import { DeadlineRow, DeadlinesProjection } from '../event-sourcing/deadlines/deadlines.projection.js';
import { GameListProjection, GameRow } from '../games/projections/game-list.projection.js';
import { GamePlayerRow, GamePlayersProjection } from '../games/projections/game-players.projection.js';
import { AttemptRow, HintHistoryProjection } from '../contest/projections/hint-history.projection.js';
import { LeaderboardProjection, LeaderboardRow } from '../contest/projections/leaderboard.projection.js';
import { RankingProjection, StandingRow } from '../contest/projections/ranking.projection.js';
import { ResultRow, ResultsProjection } from '../games/projections/results.projection.js';

/** Every read model: its table, and the provider that keeps it. */
export const READ_MODELS: ReadonlyMap<Entity, Type<Projection>> = new Map<Entity, Type<Projection>>([
  [AttemptRow, HintHistoryProjection],
  [StandingRow, RankingProjection],
  [LeaderboardRow, LeaderboardProjection],
  [ResultRow, ResultsProjection],
  [GameRow, GameListProjection],
  [GamePlayerRow, GamePlayersProjection],
  [DeadlineRow, DeadlinesProjection],
]);
