import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Args, Mutation, Parent, Query, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import { SentBy, SignedIn } from '../api/request-context.js';
import type { ContestGame } from '../contest/domain/decider.js';
import { contestView } from '../contest/views.js';
import type { Sender } from '../event-sourcing/sender.js';
import type { SubscriptionIterator } from '../event-sourcing/subscriptions/subscription-iterator.js';
import { NeedsPlayer } from '../players/sign-in.guard.js';
import type * as Schema from '../schema.generated.js';
import { JoinTournament } from './commands/join-tournament.js';
import { PlayRound } from './commands/play-round.js';
import { roundMetadataOf } from './domain/game.js';
import type { TournamentTranscript } from './domain/transcript.js';
import { GetTournamentTranscript } from './queries/get-tournament-transcript.js';
import { GetTournament } from './queries/get-tournament.js';
import { TournamentRepository } from './tournament-repository.js';
import { TournamentSubscriptions } from './tournament-subscriptions.js';
import { roleView, type TournamentView } from './views.js';

/** What entrants and spectators do. */
@Resolver('Contest')
export class TournamentsResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly tournaments: TournamentRepository,
    private readonly subscriptions: TournamentSubscriptions,
  ) {}

  @Mutation()
  @NeedsPlayer()
  async joinTournament(
    @Args('input') input: Schema.JoinTournamentInput,
    @SentBy() sender: Sender<string>,
  ): Promise<{ tournament: TournamentView; entrant: number }> {
    const { tournament, entrant } = await this.commands.execute(new JoinTournament(input, sender));
    return { tournament: this.tournaments.view(tournament), entrant };
  }

  @Mutation()
  @NeedsPlayer()
  async playRound(
    @Args('input') input: Schema.RoundInput,
    @SentBy() sender: Sender<string>,
  ): Promise<Schema.ContestPayload> {
    return {
      contest: contestView((await this.commands.execute(new PlayRound(input, sender))) as ContestGame),
    };
  }

  @Query()
  async tournament(@Args('id') id: string): Promise<TournamentView | null> {
    const tournament = await this.queries.execute(new GetTournament(id));
    return tournament && this.tournaments.view(tournament);
  }

  @Query()
  async tournamentRole(
    @Args('tournamentId') id: string,
    @SignedIn() playerId: string | null,
  ): Promise<Schema.TournamentRole | null> {
    if (playerId === null) return null;
    const tournament = await this.queries.execute(new GetTournament(id));
    return tournament && roleView(tournament, playerId);
  }

  @Query()
  tournamentTranscript(@Args('tournamentId') id: string): Promise<TournamentTranscript | null> {
    return this.queries.execute(new GetTournamentTranscript(id));
  }

  @Subscription('tournamentUpdated', { resolve: (view: unknown) => view })
  tournamentUpdated(
    @Args() { id, untilDeleted }: Schema.SubscriptionTournamentUpdatedArgs,
  ): SubscriptionIterator<TournamentView> {
    return this.subscriptions.changes(id, untilDeleted);
  }

  @ResolveField()
  tournamentId(@Parent() contest: { metadata: object }): string | null {
    return roundMetadataOf(contest)?.partOf ?? null;
  }
}
