import { Any, type Repository } from 'typeorm';
import { Database } from '../database/database.js';
import { InjectRepository } from '../database/repositories.js';
import { inBatches } from '../event-sourcing/eraser.js';
import { erasedAmong } from '../event-sourcing/feed/erasures.js';
import {
  Subscriber,
  type Batch,
  type EventFilter,
  type ProcessManager,
} from '../event-sourcing/subscribers/subscriber.js';
import { seatingOf } from '../games/domain/seating.js';
import { GameKinds } from '../games/game-kinds.js';
import { EraseSoloGames } from './commands/erase-solo-games.js';
import { playerDecider } from './domain/decider.js';
import { PlayerSeatRow } from './projections/player-seats.projection.js';

/** Finishes deleting a player, by erasing the games in which they sat alone. */
@Subscriber('player-deletion')
export class PlayerDeletion implements ProcessManager {
  constructor(
    @InjectRepository(PlayerSeatRow) private readonly seats: Repository<PlayerSeatRow>,
    private readonly database: Database,
    private readonly kinds: GameKinds,
  ) {}

  // New games too: one that was on its way can commit after its player has been erased.
  get filter(): EventFilter {
    return { types: this.kinds.openingEvents, withMetadata: ['players'] };
  }

  async commandsFor({ erased, changed }: Batch): Promise<EraseSoloGames[]> {
    const playerIds = [
      ...erased.filter(({ streamType }) => streamType === playerDecider.kind).map(({ streamId }) => streamId),
      ...changed.flatMap((game) => Object.values(seatingOf(game).players ?? {})),
    ];
    const playerId = Any(await erasedAmong(this.database, playerIds));
    const seats = await this.seats.find({ select: { gameId: true }, where: { alone: true, playerId } });
    return inBatches(seats.map(({ gameId }) => gameId)).map((gameIds) => new EraseSoloGames(gameIds));
  }
}
