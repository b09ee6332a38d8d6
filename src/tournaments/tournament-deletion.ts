import { Any, type Repository } from 'typeorm';
import { contestDecider } from '../contest/domain/decider.js';
import { Database } from '../database/database.js';
import { InjectRepository } from '../database/repositories.js';
import { isOfType } from '../event-sourcing/domain/stream.js';
import { inBatches } from '../event-sourcing/eraser.js';
import { erasedAmong } from '../event-sourcing/feed/erasures.js';
import {
  Subscriber,
  type Batch,
  type EventFilter,
  type ProcessManager,
} from '../event-sourcing/subscribers/subscriber.js';
import { playerDecider } from '../players/domain/decider.js';
import { EraseOrphans } from './commands/erase-orphans.js';
import { tournamentDecider } from './domain/decider.js';
import { roundMetadataOf } from './domain/game.js';
import { MemberRow, ORGANISER } from './projections/members.projection.js';
import { RoundGameRow } from './projections/round-games.projection.js';

/** Erases the tournaments of an organiser who has been erased, and the games of a tournament that has. */
@Subscriber('tournament-deletion')
export class TournamentDeletion implements ProcessManager {
  // New ones too: one that was on its way can commit after what it belongs to has been erased.
  readonly filter: EventFilter = {
    types: [tournamentDecider.opensWith, contestDecider.opensWith, 'MatchCreated'],
    withMetadata: ['organiser', 'round'],
  };

  constructor(
    @InjectRepository(MemberRow) private readonly members: Repository<MemberRow>,
    @InjectRepository(RoundGameRow) private readonly games: Repository<RoundGameRow>,
    private readonly database: Database,
  ) {}

  async commandsFor({ erased, changed }: Batch): Promise<EraseOrphans[]> {
    const erasedOf = (kind: string): string[] =>
      erased.filter(({ streamType }) => streamType === kind).map(({ streamId }) => streamId);
    const organisers = await erasedAmong(this.database, [
      ...erasedOf(playerDecider.kind),
      ...changed.flatMap((stream) =>
        isOfType(stream, tournamentDecider) ? (stream.state.organiser ?? []) : [],
      ),
    ]);
    const orphans = await this.members.findBy({ entrant: ORGANISER, playerId: Any(organisers) });
    const tournamentIds = orphans.map(({ tournamentId }) => tournamentId);
    const gone = await erasedAmong(this.database, [
      ...erasedOf(tournamentDecider.kind),
      ...changed.flatMap((game) => roundMetadataOf(game)?.partOf ?? []),
    ]);
    const games = await this.games.findBy({ tournamentId: Any([...gone, ...tournamentIds]) });
    const gameIds = games.map(({ gameId }) => gameId);
    return [tournamentIds, gameIds].flatMap(inBatches).map((ids) => new EraseOrphans(ids));
  }
}
