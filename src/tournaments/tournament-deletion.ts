import { contestDecider } from '../contest/domain/decider.js';
import { isOfType } from '../event-sourcing/domain/stream.js';
import {
  Subscriber,
  type Batch,
  type EventFilter,
  type ProcessManager,
} from '../event-sourcing/subscribers/subscriber.js';
import { playerDecider } from '../players/domain/decider.js';
import { EraseStreams, MOST_ERASED_AT_ONCE } from './commands/erase-streams.js';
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

  async commandsFor({ erased, changed }: Batch): Promise<EraseStreams[]> {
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
    const ids = [...tournamentIds, ...gameIds];
    const commands: EraseStreams[] = [];
    while (ids.length > 0) commands.push(new EraseStreams(ids.splice(0, MOST_ERASED_AT_ONCE)));
    return commands;
  }
}
