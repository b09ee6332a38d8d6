import { Module, type DynamicModule } from '@nestjs/common';
import { DatabaseModule } from '../database/database.module.js';
import type { SealedData } from '../event-sourcing/domain/unit-of-work.js';
import { EventSourcingModule } from '../event-sourcing/event-sourcing.module.js';
import type { StreamType } from '../event-sourcing/stream-types.js';
import { GameCreator } from './commands/game-creator.js';
import { GameJoiner } from './commands/game-joiner.js';
import { MoveRunner } from './commands/move-runner.js';
import { Verifier } from './domain/audit/verifier.js';
import type { Game } from './domain/game.js';
import { GameKinds, type GameKind } from './game-kinds.js';
import { GameRepository } from './game-repository.js';
import { GameSettings } from './game-settings.js';
import { GamesResolver } from './games.resolver.js';
import { openVault } from './open-vault.js';
import { GameListProjection, GameRow } from './projections/game-list.projection.js';
import { GamePlayersProjection, GamePlayerRow } from './projections/game-players.projection.js';
import { ResultsProjection, ResultRow } from './projections/results.projection.js';
import { GetEventsHandler } from './queries/get-events.js';
import { GetGameHandler } from './queries/get-game.js';
import { GetServerTimeHandler } from './queries/get-server-time.js';
import { GetStatisticsHandler } from './queries/get-statistics.js';
import { GetTranscriptHandler } from './queries/get-transcript.js';
import { GetViewerHandler } from './queries/get-viewer.js';
import { ListGamesHandler } from './queries/list-games.js';
import { ReviewGuessesHandler } from './queries/review-guesses.js';
import { ReceiptResolver } from './receipt.resolver.js';
import { SeatLookup } from './seat-lookup.js';
import { GameSubscriptions } from './subscriptions/game-subscriptions.js';

@Module({})
class GameKindModule {}

/** What all kinds of game share: tokens, snapshots, transcripts, lists, statistics and subscriptions. */
@Module({
  imports: [DatabaseModule.forFeature([GameRow, GamePlayerRow, ResultRow])],
  providers: [
    GameKinds,
    GameRepository,
    GameCreator,
    GameJoiner,
    MoveRunner,
    SeatLookup,
    ResultsProjection,
    GameListProjection,
    GamePlayersProjection,
    GetEventsHandler,
    GetGameHandler,
    GetServerTimeHandler,
    GetStatisticsHandler,
    GetTranscriptHandler,
    GetViewerHandler,
    ListGamesHandler,
    ReviewGuessesHandler,
    GameSubscriptions,
    GamesResolver,
    ReceiptResolver,
  ],
  exports: [GameKinds, GameRepository, GameCreator, GameJoiner, MoveRunner, SeatLookup, GameSubscriptions],
})
export class GamesModule {
  static forRoot(settings: GameSettings): DynamicModule {
    return { module: GamesModule, global: true, providers: [{ provide: GameSettings, useValue: settings }] };
  }

  /** Hands in a kind of game. The event store gets its decider, with a dealer as the context of `decide`. */
  static forFeature<G extends Game>(kind: GameKind<G>): DynamicModule {
    const { decider } = kind;
    const context = (sealed: SealedData): unknown => decider.dealer(openVault(decider, sealed));
    const verifier = new Verifier([kind.auditor ?? decider]);
    const faultIn: StreamType['faultIn'] = (events) => verifier.audit(events).findings[0];
    const useFactory = (kinds: GameKinds): void => kinds.register(kind);
    return {
      module: GameKindModule,
      imports: [EventSourcingModule.forFeature({ decider, context, faultIn })],
      providers: [{ provide: decider.kind, inject: [GameKinds], useFactory }],
    };
  }
}
