import { CommandBus } from '@nestjs/cqrs';
import { Args, Mutation, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { SentBy } from '../api/request-context.js';
import type { Sender } from '../event-sourcing/sender.js';
import { MatchPayloads, type MatchPayload } from '../matches/match-payloads.js';
import { NeedsPlayer } from '../players/sign-in.guard.js';
import type * as Schema from '../schema.generated.js';
import { PlayRound } from './commands/play-round.js';
import { roundMetadataOf } from './domain/game.js';

@Resolver('Match')
export class RoundMatchResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly payloads: MatchPayloads,
  ) {}

  @Mutation()
  @NeedsPlayer()
  async playRoundMatch(
    @Args('input') input: Schema.RoundInput,
    @SentBy() sender: Sender<string>,
  ): Promise<MatchPayload> {
    return this.payloads.forPlayer(
      await this.commands.execute(new PlayRound(input, sender, 'match')),
      sender.playerId,
    );
  }

  @ResolveField()
  tournamentId(@Parent() match: { metadata: object }): string | null {
    return roundMetadataOf(match)?.partOf ?? null;
  }
}
