import { CommandBus } from '@nestjs/cqrs';
import { Args, Mutation, Resolver } from '@nestjs/graphql';
import { SentBy, SignedIn } from '../api/request-context.js';
import type { Sender } from '../event-sourcing/sender.js';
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
    @SentBy() sender: Sender<string>,
  ): Promise<Payload & { joinCode: string | undefined }> {
    const tournament = await this.commands.execute(new CreateTournament(input, sender));
    return { tournament: this.tournaments.view(tournament), joinCode: tournament.state.joinCode };
  }

  @Mutation()
  @NeedsPlayer()
  setEntryOpen(
    @Args('input') input: Schema.SetEntryOpenInput,
    @SentBy() sender: Sender<string>,
  ): Promise<Payload> {
    return this.organise({ type: 'SetEntryOpen', ...input }, sender);
  }

  @Mutation()
  @NeedsPlayer()
  async renameEntrant(
    @Args('input') input: Schema.RenameEntrantInput,
    @SentBy() sender: Sender<string>,
  ): Promise<Payload & { entrant: number }> {
    return {
      ...(await this.organise({ type: 'RenameEntrant', ...input }, sender)),
      entrant: input.entrant,
    };
  }

  @Mutation()
  @NeedsPlayer()
  removeEntrant(
    @Args('input') input: Schema.EntrantInput,
    @SentBy() sender: Sender<string>,
  ): Promise<Payload> {
    return this.organise({ type: 'RemoveEntrant', ...input }, sender);
  }

  @Mutation()
  @NeedsPlayer()
  async reissueEntry(
    @Args('input') { tournamentId, entrant }: Schema.EntrantInput,
    @SentBy() sender: Sender<string>,
  ): Promise<Payload & { code: string | undefined }> {
    const tournament = await this.commands.execute(
      new Organise(tournamentId, { type: 'ReissueEntry', entrant }, sender),
    );
    return { tournament: this.tournaments.view(tournament), code: entrantAt(tournament.state, entrant).code };
  }

  @Mutation()
  @NeedsPlayer()
  openRound(@Args('input') input: Schema.OpenRoundInput, @SentBy() sender: Sender<string>): Promise<Payload> {
    return this.organise({ type: 'OpenRound', ...input }, sender);
  }

  @Mutation()
  @NeedsPlayer()
  closeRound(@Args('input') input: Schema.RoundInput, @SentBy() sender: Sender<string>): Promise<Payload> {
    return this.organise({ type: 'CloseRound', ...input }, sender);
  }

  @Mutation()
  @NeedsPlayer()
  finishTournament(
    @Args('input') input: Schema.TournamentInput,
    @SentBy() sender: Sender<string>,
  ): Promise<Payload> {
    return this.organise({ type: 'FinishTournament', ...input }, sender);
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
    sender: Sender<string>,
  ): Promise<Payload> {
    const tournament = await this.commands.execute(new Organise(command.tournamentId, command, sender));
    return { tournament: this.tournaments.view(tournament) };
  }
}
