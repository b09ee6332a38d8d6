import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Eraser } from '../../event-sourcing/eraser.js';
import { soloGamesOfErasedAmong } from '../projections/player-seats.projection.js';

/** Passes over a game that is gone, that someone has joined meanwhile, or whose player has been restored. */
export class EraseSoloGames extends Command<boolean> {
  constructor(readonly gameIds: readonly string[]) {
    super();
  }
}

@CommandHandler(EraseSoloGames)
export class EraseSoloGamesHandler implements ICommandHandler<EraseSoloGames> {
  constructor(private readonly eraser: Eraser) {}

  execute({ gameIds }: EraseSoloGames): Promise<boolean> {
    return this.eraser.erase(gameIds, (connection) => soloGamesOfErasedAmong(connection, gameIds));
  }
}
