import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Eraser } from '../../event-sourcing/eraser.js';
import { Subscribers } from '../../event-sourcing/subscribers/subscribers.js';
import { accepted } from '../../refusal.js';
import { refuseUnlessOrganiser } from '../domain/access.js';
import { noSuchTournament } from '../domain/refusals.js';
import { TournamentDeletion } from '../tournament-deletion.js';
import { TournamentRepository } from '../tournament-repository.js';

/** Gives the id of what was deleted. */
export class DeleteTournament extends Command<string> {
  constructor(
    readonly tournamentId: string,
    readonly playerId: string,
  ) {
    super();
  }
}

@CommandHandler(DeleteTournament)
export class DeleteTournamentHandler implements ICommandHandler<DeleteTournament> {
  constructor(
    private readonly tournaments: TournamentRepository,
    private readonly eraser: Eraser,
    private readonly subscribers: Subscribers,
  ) {}

  async execute({ tournamentId, playerId }: DeleteTournament): Promise<string> {
    const tournament = await this.tournaments.find(tournamentId);
    if (!tournament) throw noSuchTournament();
    accepted(refuseUnlessOrganiser(tournament.state, playerId));
    await this.eraser.erase([tournament.streamId]);
    await this.subscribers.waitFor(TournamentDeletion);
    return tournament.streamId;
  }
}
