import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { DatabaseModule } from '../database/database.module.js';
import { EventSourcingModule } from '../event-sourcing/event-sourcing.module.js';
import { CreatePlayerHandler } from './commands/create-player.js';
import { DeletePlayerHandler } from './commands/delete-player.js';
import { EraseSoloGamesHandler } from './commands/erase-solo-games.js';
import { RenamePlayerHandler } from './commands/rename-player.js';
import { ReplacePlayerKeyHandler } from './commands/replace-player-key.js';
import { playerDecider } from './domain/decider.js';
import { MeResolver } from './me.resolver.js';
import { PlayerDeletion } from './player-deletion.js';
import { PlayersResolver } from './players.resolver.js';
import { PlayerSeatsProjection, PlayerSeatRow } from './projections/player-seats.projection.js';
import { PlayersProjection, PlayerRow } from './projections/players.projection.js';
import { GetPlayerStatisticsHandler } from './queries/get-player-statistics.js';
import { GetPlayerHandler } from './queries/get-player.js';
import { GetSeatedPlayersHandler } from './queries/get-seated-players.js';
import { ListPlayerGamesHandler } from './queries/list-player-games.js';
import { SignInGuard } from './sign-in.guard.js';

/** People who keep their games and results from one device to the next, with a name and a secret key. */
@Module({
  imports: [
    DatabaseModule.forFeature([PlayerRow, PlayerSeatRow]),
    EventSourcingModule.forFeature({ decider: playerDecider }),
  ],
  providers: [
    { provide: APP_GUARD, useClass: SignInGuard },
    CreatePlayerHandler,
    RenamePlayerHandler,
    ReplacePlayerKeyHandler,
    DeletePlayerHandler,
    EraseSoloGamesHandler,
    PlayersProjection,
    PlayerSeatsProjection,
    PlayerDeletion,
    GetPlayerHandler,
    GetSeatedPlayersHandler,
    GetPlayerStatisticsHandler,
    ListPlayerGamesHandler,
    PlayersResolver,
    MeResolver,
  ],
})
export class PlayersModule {}
