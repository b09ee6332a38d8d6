import { contestDecider } from '../contest/domain/decider.js';
import { isOfType } from '../event-sourcing/domain/stream.js';
import { inBatches } from '../event-sourcing/eraser.js';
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
import { MembersProjection } from './projections/members.projection.js';
import { RoundGamesProjection } from './projections/round-games.projection.js';

/** Erases the tournaments of an organiser who has been erased, and the games of a tournament that has. */
@Subscriber('tournament-deletion')
export class TournamentDeletion implements ProcessManager {
  // New ones too: one that was on its way can commit after what it belongs to has been erased.
  readonly filter: EventFilter = {
    types: [tournamentDecider.opensWith, contestDecider.opensWith],
    withMetadata: ['organiser', 'round'],
  };

  constructor(
    private readonly members: MembersProjection,
    private readonly games: RoundGamesProjection,
  ) {}

  async commandsFor({ erased, changed }: Batch): Promise<EraseOrphans[]> {
    const erasedOf = (kind: string): string[] =>
      erased.filter(({ streamType }) => streamType === kind).map(({ streamId }) => streamId);
    const tournamentIds = await this.members.tournamentsOfErased([
      ...erasedOf(playerDecider.kind),
      ...changed.flatMap((stream) =>
        isOfType(stream, tournamentDecider) ? (stream.state.organiser ?? []) : [],
      ),
    ]);
    const gameIds = await this.games.gamesOfErased(
      [
        ...erasedOf(tournamentDecider.kind),
        ...changed.flatMap((game) => roundMetadataOf(game)?.partOf ?? []),
      ],
      tournamentIds,
    );
    return [tournamentIds, gameIds].flatMap(inBatches).map((ids) => new EraseOrphans(ids));
  }
}
