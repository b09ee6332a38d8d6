import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Eraser } from '../../event-sourcing/eraser.js';
import { isSoloGame } from '../projections/player-seats.projection.js';

/** Does nothing if the game is gone, or if someone has joined it meanwhile. */
export class EraseSoloGame extends Command<boolean> {
  constructor(readonly gameId: string) {
    super();
  }
}

@CommandHandler(EraseSoloGame)
export class EraseSoloGameHandler implements ICommandHandler<EraseSoloGame> {
  constructor(private readonly eraser: Eraser) {}

  execute({ gameId }: EraseSoloGame): Promise<boolean> {
    return this.eraser.erase([gameId], (connection) => isSoloGame(connection, gameId));
  }
}
