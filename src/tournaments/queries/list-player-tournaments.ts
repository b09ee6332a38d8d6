import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { CorruptLog } from '../../event-sourcing/stream-types.js';
import type { TournamentStream } from '../domain/state.js';
import { MembersProjection } from '../projections/members.projection.js';
import { TournamentRepository } from '../tournament-repository.js';

const MOST_LISTED = 100;

export class ListPlayerTournaments extends Query<TournamentStream[]> {
  constructor(readonly playerId: string) {
    super();
  }
}

@QueryHandler(ListPlayerTournaments)
export class ListPlayerTournamentsHandler implements IQueryHandler<ListPlayerTournaments> {
  constructor(
    private readonly members: MembersProjection,
    private readonly tournaments: TournamentRepository,
  ) {}

  async execute({ playerId }: ListPlayerTournaments): Promise<TournamentStream[]> {
    const found: TournamentStream[] = [];
    // One at a time, as each may be long. Like a game, one whose log is spoiled is left out of a list.
    for (const id of await this.members.tournamentsOf(playerId, MOST_LISTED)) {
      const tournament = await this.tournaments.find(id).catch((error: unknown) => {
        if (!(error instanceof CorruptLog)) throw error;
      });
      if (tournament) found.push(tournament);
    }
    return found;
  }
}
