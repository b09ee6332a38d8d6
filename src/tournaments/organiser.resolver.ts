import { CommandBus } from '@nestjs/cqrs';
import { Args, Mutation, Resolver } from '@nestjs/graphql';
import { SignedIn } from '../api/request-context.js';
import { NeedsPlayer } from '../players/sign-in.guard.js';
import type * as Schema from '../schema.generated.js';
import { CreateTournament } from './commands/create-tournament.js';
import { DeleteTournament } from './commands/delete-tournament.js';
import { Organise } from './commands/organise.js';
import type { OrganiserCommand } from './domain/decider.js';
import { entrantAt } from './domain/state.js';
import { TournamentRepository } from './tournament-repository.js';
import type { TournamentView } from './views.js';

interface Payload {
  readonly tournament: TournamentView;
}

/** What an organiser does. */
@Resolver()
export class OrganiserResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly tournaments: TournamentRepository,
  ) {}

  @Mutation()
  @NeedsPlayer()
  async createTournament(
    @Args('input') input: Schema.CreateTournamentInput,
    @SignedIn() playerId: string,
  ): Promise<Payload & { joinCode: string | undefined }> {
    const tournament = await this.commands.execute(new CreateTournament(input, playerId));
    return { tournament: this.tournaments.view(tournament), joinCode: tournament.state.joinCode };
  }

  @Mutation()
  @NeedsPlayer()
  setEntryOpen(
    @Args('input') input: Schema.SetEntryOpenInput,
    @SignedIn() playerId: string,
  ): Promise<Payload> {
    return this.organise({ type: 'SetEntryOpen', ...input }, playerId);
  }

  @Mutation()
  @NeedsPlayer()
  async renameEntrant(
    @Args('input') input: Schema.RenameEntrantInput,
    @SignedIn() playerId: string,
  ): Promise<Payload & { entrant: number }> {
    return {
      ...(await this.organise({ type: 'RenameEntrant', ...input }, playerId)),
      entrant: input.entrant,
    };
  }

  @Mutation()
  @NeedsPlayer()
  removeEntrant(@Args('input') input: Schema.EntrantInput, @SignedIn() playerId: string): Promise<Payload> {
    return this.organise({ type: 'RemoveEntrant', ...input }, playerId);
  }

  @Mutation()
  @NeedsPlayer()
  async reissueEntry(
    @Args('input') { tournamentId, entrant }: Schema.EntrantInput,
    @SignedIn() playerId: string,
  ): Promise<Payload & { code: string | undefined }> {
    const tournament = await this.commands.execute(
      new Organise(tournamentId, { type: 'ReissueEntry', entrant }, playerId),
    );
    return { tournament: this.tournaments.view(tournament), code: entrantAt(tournament.state, entrant).code };
  }

  @Mutation()
  @NeedsPlayer()
  openRound(@Args('input') input: Schema.OpenRoundInput, @SignedIn() playerId: string): Promise<Payload> {
    return this.organise({ type: 'OpenRound', ...input }, playerId);
  }

  @Mutation()
  @NeedsPlayer()
  closeRound(@Args('input') input: Schema.RoundInput, @SignedIn() playerId: string): Promise<Payload> {
    return this.organise({ type: 'CloseRound', ...input }, playerId);
  }

  @Mutation()
  @NeedsPlayer()
  finishTournament(
    @Args('input') input: Schema.TournamentInput,
    @SignedIn() playerId: string,
  ): Promise<Payload> {
    return this.organise({ type: 'FinishTournament', ...input }, playerId);
  }

  @Mutation()
  @NeedsPlayer()
  async deleteTournament(
    @Args('input') { tournamentId }: Schema.TournamentInput,
    @SignedIn() playerId: string,
  ): Promise<Schema.DeletedPayload> {
    return { id: await this.commands.execute(new DeleteTournament(tournamentId, playerId)) };
  }

  private async organise(
    command: OrganiserCommand & Schema.TournamentInput,
    playerId: string,
  ): Promise<Payload> {
    const tournament = await this.commands.execute(new Organise(command.tournamentId, command, playerId));
    return { tournament: this.tournaments.view(tournament) };
  }
}
