import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Eraser } from '../../event-sourcing/eraser.js';
import { isErased } from '../../event-sourcing/feed/erasures.js';

// It does not read the log, which may be corrupt, and must then be erasable all the same.
const OF_ERASED_PLAYERS = `SELECT game_id AS id FROM player_seats WHERE game_id = ANY ($1::uuid[]) AND alone AND ${isErased('player_id')}`;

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
    return this.eraser.erase(gameIds, OF_ERASED_PLAYERS);
  }
}
