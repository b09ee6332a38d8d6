import { CommandBus } from '@nestjs/cqrs';
import { Args, Mutation, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { SentBy } from '../api/request-context.js';
import type { Sender } from '../event-sourcing/sender.js';
import { MatchPayloads, type MatchPayload } from '../matches/match-payloads.js';
import { NeedsPlayer } from '../players/sign-in.guard.js';
import type * as Schema from '../schema.generated.js';
import { PlayDaily } from './commands/play-daily.js';
import { dailyDateOf } from './domain/daily.js';

@Resolver('Match')
export class MatchDailyResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly payloads: MatchPayloads,
  ) {}

  @Mutation()
  @NeedsPlayer()
  async playDailyMatch(
    @Args('input') { game, date }: Schema.PlayDailyMatchInput,
    @SentBy() sender: Sender<string>,
  ): Promise<MatchPayload> {
    return this.payloads.forPlayer(
      await this.commands.execute(new PlayDaily(sender, date, game)),
      sender.playerId,
    );
  }

  @ResolveField()
  dailyDate(@Parent() match: { metadata: object }): string | null {
    return dailyDateOf(match);
  }
}
